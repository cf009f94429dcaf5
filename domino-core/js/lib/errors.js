/** @import { DominoError, ErrorReason } from "./api.js" */

/**
 * @param {ErrorReason} reason
 * @param {string} message
 * @param {ErrorOptions} [options]
 * @returns {DominoError}
 */
export function error(reason, message, options) {
  return Object.assign(new Error(message, options), { reason });
}
