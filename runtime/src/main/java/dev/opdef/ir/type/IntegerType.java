package dev.opdef.ir.type;

import dev.opdef.ir.text.Text;
import org.jspecify.annotations.Nullable;

/** An integer of a fixed width: {@code i32}, {@code si8}, {@code ui16}. */
public final class IntegerType implements Type {
  /** The greatest width in bits. */
  public static final int MAX_WIDTH = (1 << 24) - 1;

  private static final int SIGNLESS = 0;
  private static final int SIGNED = 1;
  private static final int UNSIGNED = 2;

  /** The type {@code i1}, which serves as the boolean. */
  public static final IntegerType I1 = new IntegerType(1, SIGNLESS);

  /** The type {@code i4}. */
  public static final IntegerType I4 = new IntegerType(4, SIGNLESS);

  /** The type {@code i8}. */
  public static final IntegerType I8 = new IntegerType(8, SIGNLESS);

  /** The type {@code i16}. */
  public static final IntegerType I16 = new IntegerType(16, SIGNLESS);

  /** The type {@code i32}. */
  public static final IntegerType I32 = new IntegerType(32, SIGNLESS);

  /** The type {@code i48}. */
  public static final IntegerType I48 = new IntegerType(48, SIGNLESS);

  /** The type {@code i64}. */
  public static final IntegerType I64 = new IntegerType(64, SIGNLESS);

  private final int width;
  private final int signedness;

  private IntegerType(int width, int signedness) {
    if (width < 0 || width > MAX_WIDTH) {
      throw new IllegalArgumentException("integer bitwidth is limited to " + MAX_WIDTH + " bits");
    }
    this.width = width;
    this.signedness = signedness;
  }

  /** Returns {@code iN}, which leaves the meaning of the top bit to each op. */
  public static IntegerType signless(int width) {
    return switch (width) {
      case 1 -> I1;
      case 4 -> I4;
      case 8 -> I8;
      case 16 -> I16;
      case 32 -> I32;
      case 48 -> I48;
      case 64 -> I64;
      default -> new IntegerType(width, SIGNLESS);
    };
  }

  /** Returns {@code siN}. */
  public static IntegerType signed(int width) {
    return new IntegerType(width, SIGNED);
  }

  /** Returns {@code uiN}. */
  public static IntegerType unsigned(int width) {
    return new IntegerType(width, UNSIGNED);
  }

  /** Returns the number of bits. */
  public int width() {
    return width;
  }

  /** Returns whether this is {@code iN}. */
  public boolean isSignless() {
    return signedness == SIGNLESS;
  }

  /** Returns whether this is {@code siN}. */
  public boolean isSigned() {
    return signedness == SIGNED;
  }

  /** Returns whether this is {@code uiN}. */
  public boolean isUnsigned() {
    return signedness == UNSIGNED;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof IntegerType that
            && width == that.width
            && signedness == that.signedness);
  }

  @Override
  public int hashCode() {
    return width * 3 + signedness;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
