// Hands the site to the service worker. Browsers offer one only over HTTPS or on their own machine.

if ("serviceWorker" in navigator) {
  const { serviceWorker } = navigator;
  let isTouched = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      isTouched = true;
    });
  }
  // A new release has arrived. Once play has begun, it waits for the next visit.
  if (serviceWorker.controller) {
    serviceWorker.addEventListener("controllerchange", () => isTouched || location.reload());
  }
  // After the engine, so that its download is not shared or made twice.
  import("./game/engine.js")
    .then(({ loading }) => loading)
    .then(() => serviceWorker.register("service-worker.js"))
    // Where storage is forbidden, the table works while there is a network.
    .catch(() => {});
}
