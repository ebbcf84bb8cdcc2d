package dev.opdef.ir.type;

/** Arithmetic on sizes, offsets and strides, any of which may be {@link Shape#DYNAMIC}. */
public final class Extents {
  private Extents() {}

  /** Returns whether an extent is known. */
  public static boolean isStatic(long extent) {
    return extent != Shape.DYNAMIC;
  }

  /** Returns whether the two may be equal at run time. */
  public static boolean areCompatible(long one, long other) {
    return one == other || !isStatic(one) || !isStatic(other);
  }

  /** Returns the sum, which is known if both terms are. */
  public static long add(long one, long other) {
    return isStatic(one) && isStatic(other) ? one + other : Shape.DYNAMIC;
  }

  /** Returns the product, which is known if either factor is 0. */
  public static long multiply(long one, long other) {
    if (one == 0 || other == 0) {
      return 0;
    }
    return isStatic(one) && isStatic(other) ? one * other : Shape.DYNAMIC;
  }

  /** Returns the extent as a type spells it. */
  public static String text(long extent) {
    return isStatic(extent) ? Long.toString(extent) : "?";
  }
}
