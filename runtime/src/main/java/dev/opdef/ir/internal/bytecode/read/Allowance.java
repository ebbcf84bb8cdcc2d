package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.internal.Limits;

/**
 * Bounds what the shared parts of a file stand for. Each use of one takes time or memory by its
 * size, and a short file could have many.
 */
final class Allowance {
  private static final int MAX_GROWTH = 256;
  private static final int ITEM_BYTES = 8;

  private long left;

  Allowance(long fileSize) {
    left = MAX_GROWTH * fileSize + Limits.MAX_ALIAS_EXPANSION;
  }

  /** Counts a use of a string, and returns it. */
  String spendOn(String text, Cursor at) {
    spend(text.length(), 1, at);
    return text;
  }

  /** Counts items that are about to be made or visited. */
  void spendOnItems(long count, Cursor at) {
    spend(count, ITEM_BYTES, at);
  }

  private void spend(long count, int bytesEach, Cursor at) {
    if (count < 0 || count > left / bytesEach) {
      throw at.error(
          "all uses of shared data are limited to " + MAX_GROWTH + " times the size of the file");
    }
    left -= count * bytesEach;
  }
}
