package dev.opdef.tosa.internal.kernel;

/** Where a kernel has no result, in the words of the reference. Several ops share each case. */
public final class UndefinedCases {
  /** Of sums and differences. */
  public static final String OVERFLOW = "an integer result does not fit in its type";

  /** Of a change of sign. */
  public static final String LEAST_INTEGER =
      "an element is the least integer of a type with 32 bits or more";

  /** Of convolutions, products of matrices, means and reductions. */
  public static final String PARTIAL_SUM =
      "a partial sum of integers does not fit in the type in which it is formed";

  /** Of shifts. */
  public static final String DISTANCE =
      "a distance is negative, or is the width of the type or more";

  /** Of a division of integers. */
  public static final String DIVISION = "a divisor is 0, or the least integer is divided by -1";

  /** Of a power. */
  public static final String POWER =
      "an element is infinite or NaN, a base is negative, or a base of 0 has an exponent"
          + " of 0 or less";

  /** Of a cast. */
  public static final String NAN_TO_INTEGER = "a NaN is converted to an integer";

  /** Of a multiplication. */
  public static final String SHIFTED_PRODUCT =
      "`shift` is outside its range, or a shifted product does not fit in `i32`";

  /** Of a look-up. */
  public static final String TABLE_STEP =
      "a 16-bit element falls between two entries whose difference does not fit in `i16`";

  /** Of gathering and scattering. */
  public static final String INDEX = "an index is not from 0 to `K - 1`";

  /** Of scattering. */
  public static final String REPEATED_INDEX = "an index stands twice in its batch";

  /** Of gathering runs of rows. */
  public static final String RUN_OF_ROWS = "an index is not from 0 to `K - row_count`";

  /** Of a division of shapes. */
  public static final String SHAPE_DIVISION = "a dividend is negative, or a divisor is less than 1";

  /** Of scaling an integer. */
  public static final String SCALE = "a multiplier is negative, or a shift is not from 2 to 62";

  /** Of rescaling by 32 bits. */
  public static final String VALUE_TO_RESCALE =
      "with `scale32`, `input - input_zp` is not from `-2^(shift - 1)` to `2^(shift - 1) - 1`";

  /** Of any rescaling. */
  public static final String RESCALED_VALUE = "a result does not fit in `i32` before it saturates";

  private UndefinedCases() {}
}
