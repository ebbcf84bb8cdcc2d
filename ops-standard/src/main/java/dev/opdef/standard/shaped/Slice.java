package dev.opdef.standard.shaped;

import java.util.Collections;
import java.util.List;

/**
 * A box of evenly spaced elements, with one entry in each list for each dimension.
 *
 * @param offsets the position of the first element
 * @param sizes how many elements are taken
 * @param strides the step from one to the next
 */
public record Slice(IndexList offsets, IndexList sizes, IndexList strides) {
  /** Returns a slice that skips no element. */
  public static Slice of(IndexList offsets, IndexList sizes) {
    return new Slice(
        offsets, sizes, new IndexList(Collections.nCopies(sizes.size(), 1L), List.of()));
  }
}
