package dev.opdef.ir.internal;

import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.internal.bytes.Words;
import dev.opdef.ir.spi.Nested;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hash codes for what comes from input. The JDK's are linear: sizes in a progression, or numbers
 * with equal halves, all collide, and a table of them takes quadratic time.
 */
public final class Hashes {
  /** Differs from run to run, so that no input makes all its keys collide. */
  private static final long SEED = System.nanoTime();

  private Hashes() {}

  /** Returns the hash of two numbers, which may be hashes themselves. */
  public static int of(long first, long second) {
    return (int) mix(mix(SEED, first), second);
  }

  public static int of(int first, int second, int third) {
    return of(((long) first << Integer.SIZE) | Integer.toUnsignedLong(second), third);
  }

  /** Returns the hash of some numbers. */
  public static int ofNumbers(long... numbers) {
    long hash = mix(SEED, numbers.length);
    for (long number : numbers) {
      hash = mix(hash, number);
    }
    return (int) hash;
  }

  /** Returns the hash of some bytes. */
  public static int ofBytes(byte[] bytes) {
    return ofBytes(Words.view(bytes));
  }

  /** Returns the hash of all bytes of a little-endian buffer. */
  public static int ofBytes(ByteBuffer bytes) {
    int length = bytes.limit();
    long hash = mix(SEED, length);
    int at = 0;
    for (; at <= length - Long.BYTES; at += Long.BYTES) {
      hash = mix(hash, bytes.getLong(at));
    }
    for (; at < length; at++) {
      hash = mix(hash, bytes.get(at));
    }
    return (int) hash;
  }

  /** Returns the hash of a text. */
  public static int ofText(String text) {
    long hash = mix(SEED, text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return (int) hash;
  }

  /** Returns the hash of some values. It looks into strings, numbers, lists and sets. */
  public static int ofValues(@Nullable Object... values) {
    return ofList(Arrays.asList(values));
  }

  /** Returns the hash of a list, as {@link #ofValues} does. */
  public static int ofList(List<?> values) {
    long hash = mix(SEED, values.size());
    for (Object value : values) {
      hash = mix(hash, bitsOf(value));
    }
    return (int) hash;
  }

  private static long bitsOf(@Nullable Object value) {
    if (value instanceof Nested || value instanceof DenseElementsAttribute) {
      return value.hashCode();
    }
    if (value instanceof String text) {
      return ofText(text);
    }
    if (value instanceof Long number) {
      return number;
    }
    if (value instanceof Double number) {
      return Double.doubleToLongBits(number);
    }
    if (value instanceof BigInteger number) {
      return ofBytes(number.toByteArray());
    }
    if (value instanceof List<?> list) {
      return ofList(list);
    }
    return value instanceof Set<?> set ? inAnyOrder(set) : Objects.hashCode(value);
  }

  private static long inAnyOrder(Set<?> values) {
    long sum = 0;
    for (Object value : values) {
      sum += mix(SEED, bitsOf(value));
    }
    return sum;
  }

  /** The output function of SplitMix64, in which each bit changes about half of all. */
  private static long mix(long hash, long word) {
    long bits = hash ^ word;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
