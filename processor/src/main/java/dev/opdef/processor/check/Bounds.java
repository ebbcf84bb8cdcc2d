package dev.opdef.processor.check;

import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.rule.LengthRule;
import dev.opdef.ir.rule.MaxLengthRule;
import dev.opdef.ir.rule.MaxRule;
import dev.opdef.ir.rule.MinLengthRule;
import dev.opdef.ir.rule.MinRule;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.processor.model.ConditionModel;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** The tightest of the standard bounds that an attribute or a parameter must keep. */
record Bounds(OptionalLong min, OptionalLong max, OptionalLong minLength, OptionalLong maxLength) {
  static Bounds of(List<ConditionModel> parts) {
    OptionalLong min = values(parts, MinRule.class).max();
    OptionalLong max = values(parts, MaxRule.class).min();
    OptionalLong minLength =
        LongStream.concat(values(parts, LengthRule.class), values(parts, MinLengthRule.class))
            .max();
    OptionalLong maxLength =
        LongStream.concat(values(parts, LengthRule.class), values(parts, MaxLengthRule.class))
            .min();
    return new Bounds(min, max, minLength, maxLength);
  }

  private static LongStream values(List<ConditionModel> parts, Class<? extends Record> rule) {
    return parts.stream()
        .flatMap(part -> Trials.argumentOf(part, rule).stream())
        .mapToLong(bound -> ((Number) Trials.javaValue(bound)).longValue());
  }

  boolean limitNumbers() {
    return min.isPresent() || max.isPresent();
  }

  boolean limitLength() {
    return minLength.isPresent() || maxLength.isPresent();
  }

  boolean allowALength() {
    return Math.max(minLength.orElse(0), 0) <= maxLength.orElse(Long.MAX_VALUE);
  }

  boolean allowEmpty() {
    return minLength.orElse(0) <= 0;
  }

  /** Returns whether a value of each of some integer types is within the bounds. */
  boolean allowANumberOf(List<Type> types) {
    // The range of every type holds 0, so if it holds any allowed number it holds the nearest.
    long nearest = Math.min(Math.max(0, min.orElse(0)), max.orElse(Long.MAX_VALUE));
    return nearest >= min.orElse(Long.MIN_VALUE)
        && types.stream().allMatch(type -> holds(type, nearest));
  }

  private static boolean holds(Type type, long number) {
    IntegerAttribute read = IntegerAttribute.ofBits(type, number);
    boolean wide =
        type instanceof IntegerType integer && integer.width() > Long.SIZE && !integer.isUnsigned();
    return wide || (read.fitsLong() && read.longValue() == number);
  }
}
