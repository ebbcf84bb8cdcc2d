package dev.opdef.processor.check;

import java.math.BigInteger;
import java.util.Map;

/**
 * A {@link Presence} as bits, which a search can compare and extend cheaply.
 *
 * @param decided a bit for each optional thing that is decided
 * @param present those of the bits whose thing is there
 */
record Choices(BigInteger decided, BigInteger present) {
  /** Returns {@code presence} as bits, giving each name that {@code bits} lacks the next one. */
  static Choices of(Presence presence, Map<String, Integer> bits) {
    Choices choices = new Choices(BigInteger.ZERO, BigInteger.ZERO);
    for (Map.Entry<String, Boolean> decision : presence.decided().entrySet()) {
      int bit = bits.computeIfAbsent(decision.getKey(), name -> bits.size());
      choices = choices.with(bit, decision.getValue());
    }
    return choices;
  }

  Choices with(int bit, boolean there) {
    return new Choices(decided.setBit(bit), there ? present.setBit(bit) : present);
  }

  Choices only(BigInteger bits) {
    return new Choices(decided.and(bits), present.and(bits));
  }

  boolean contradicts(Choices other) {
    return present.xor(other.present).and(decided).and(other.decided).signum() != 0;
  }

  /** Returns the first bit that {@code other} decides and this does not, or -1. */
  int firstOpenIn(Choices other) {
    return other.decided.andNot(decided).getLowestSetBit();
  }

  /** Returns whether {@code condition} holds when all that is undecided is absent. */
  boolean meets(Choices condition) {
    return present.and(condition.decided).equals(condition.present);
  }
}
