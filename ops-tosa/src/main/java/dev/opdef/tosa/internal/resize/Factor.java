package dev.opdef.tosa.internal.resize;

/**
 * The part of a dimension that changes its size. After a reshape of 3x1x5 to 15, the middle size is
 * still there, as a factor with 3 outside it.
 *
 * @param outer the product of the old sizes that vary more slowly, within the dimension
 */
record Factor(int axis, long outer, long from, long to) {
  Factor at(int otherAxis, long otherOuter) {
    return new Factor(otherAxis, otherOuter, from, to);
  }
}
