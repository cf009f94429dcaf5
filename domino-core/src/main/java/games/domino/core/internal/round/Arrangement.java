package games.domino.core.internal.round;

import com.google.common.primitives.ImmutableIntArray;
import com.google.errorprone.annotations.Immutable;

/**
 * What is public about a position that was laid out and not dealt.
 *
 * @param placements moves that build the line, the opening first
 * @param handSizes by seat
 */
@Immutable
public record Arrangement(ImmutableIntArray placements, ImmutableIntArray handSizes) {}
