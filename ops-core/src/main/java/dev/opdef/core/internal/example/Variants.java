package dev.opdef.core.internal.example;

import dev.opdef.core.internal.example.Numbers.Spread;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Changes an example in ways that its author may not have thought of. Most changes are not valid,
 * and are dropped.
 */
final class Variants {
  /** An attribute that can take other values. */
  private record Knob(
      int op, String name, List<Attribute> extremes, Function<Random, Attribute> random) {
    void set(Specimen specimen, Attribute value) {
      specimen.ops().get(op).setAttribute(name, value);
    }
  }

  private static final List<String> ELEMENT_TYPES =
      List.of("i1", "i8", "ui8", "i32", "i64", "f16", "f32");
  private static final String TYPE_START = "(?<![\\w%@^#!.&&[^x]])(?<!array<)";
  private static final Pattern ELEMENT_TYPE = Pattern.compile(TYPE_START + "(?:[su]?i|b?f)\\d+\\b");
  private static final Pattern SIZE = Pattern.compile("(?<=<|\\dx)\\d+(?=x)");
  private static final int RANDOM_SETTINGS = 64;

  private Variants() {}

  /**
   * Returns the example with other element types, with unknown sizes, and with each of a family's
   * ops.
   */
  static List<Specimen> ofText(ExampleText example, List<OpDefinition> heirs, Stage stage) {
    String text = example.text();
    Set<String> texts = new LinkedHashSet<>();
    for (String old :
        ELEMENT_TYPE.matcher(text).results().map(MatchResult::group).distinct().toList()) {
      for (String other : ELEMENT_TYPES) {
        texts.add(text.replaceAll(TYPE_START + old + "\\b", other));
        // An attribute such as an axis keeps its type.
        texts.add(text.replaceAll("(?<!\\d : )" + TYPE_START + old + "\\b", other));
      }
    }
    texts.add(
        text.lines()
            .map(line -> line.contains("dense<") ? line : withUnknownSizes(line, text))
            .collect(Collectors.joining("\n")));
    for (OpDefinition old : heirs) {
      Matcher uses = Pattern.compile(Pattern.quote(old.name()) + "(?![\\w.])").matcher(text);
      if (uses.find()) {
        heirs.forEach(other -> texts.add(uses.replaceAll(Matcher.quoteReplacement(other.name()))));
      }
    }
    texts.remove(text);
    return texts.stream().flatMap(each -> read(example.withText(each), stage).stream()).toList();
  }

  /** A type that a constant has stays as it is. */
  private static String withUnknownSizes(String line, String text) {
    return Pattern.compile("tensor<[\\dx]+[^<>]*>")
        .matcher(line)
        .replaceAll(
            type -> {
              boolean isOfConstant =
                  text.lines()
                      .anyMatch(each -> each.contains("dense<") && each.contains(type.group()));
              return Matcher.quoteReplacement(
                  isOfConstant ? type.group() : SIZE.matcher(type.group()).replaceAll("?"));
            });
  }

  private static Optional<Specimen> read(ExampleText text, Stage stage) {
    try {
      return Optional.of(Specimen.of(text, stage)).filter(each -> each.flaw().isEmpty());
    } catch (DiagnosticException invalid) {
      return Optional.empty();
    }
  }

  /**
   * Returns the example with other constants and attributes: each at its extremes, and then several
   * at random.
   */
  static List<Specimen> ofAttributes(Specimen example) {
    List<Knob> knobs = knobsOf(example);
    List<Specimen> variants = new ArrayList<>();
    for (Knob knob : knobs) {
      for (Attribute value : knob.extremes()) {
        Specimen variant = example.copy();
        knob.set(variant, value);
        variants.add(variant);
      }
    }
    variants.addAll(withNearValues(example));
    Random random = new Random(0);
    for (int i = 0; i < RANDOM_SETTINGS && !knobs.isEmpty(); i++) {
      Specimen variant = example.copy();
      for (int count = random.nextInt(1, knobs.size() + 1); count > 0; count--) {
        Knob knob = knobs.get(random.nextInt(knobs.size()));
        knob.set(variant, knob.random().apply(random));
      }
      variants.add(variant);
    }
    Set<String> seen = new HashSet<>();
    return variants.stream()
        .filter(each -> each.flaw().isEmpty() && seen.add(each.text()))
        .toList();
  }

  /** Changes one number at a time in each array, and in each attribute of a dialect. */
  private static List<Specimen> withNearValues(Specimen example) {
    List<Specimen> variants = new ArrayList<>();
    List<Operation> ops = example.ops();
    for (int i = 0; i < ops.size(); i++) {
      for (AttributeMember<?> member : ops.get(i).definition().attributes()) {
        Attribute value = valueOf(member, ops.get(i));
        if (value == null || value instanceof IntegerAttribute || value instanceof FloatAttribute) {
          continue;
        }
        for (Attribute other : NearValues.of(value)) {
          Specimen variant = example.copy();
          variant.ops().get(i).setAttribute(member.name(), other);
          variants.add(variant);
        }
      }
    }
    return variants;
  }

  private static @Nullable Attribute valueOf(AttributeMember<?> member, Operation op) {
    return Optional.ofNullable(member.stored(op)).or(member::defaultValue).orElse(null);
  }

  private static List<Knob> knobsOf(Specimen example) {
    List<Knob> knobs = new ArrayList<>();
    List<Operation> ops = example.ops();
    for (int i = 0; i < ops.size(); i++) {
      for (AttributeMember<?> member : ops.get(i).definition().attributes()) {
        Attribute value = valueOf(member, ops.get(i));
        if (value instanceof EnumAttribute choice) {
          List<Attribute> cases = casesOf(choice.kind());
          knobs.add(
              new Knob(i, member.name(), cases, random -> cases.get(random.nextInt(cases.size()))));
        } else if (value instanceof IntegerAttribute
            || value instanceof FloatAttribute
            || value instanceof DenseElementsAttribute) {
          ofNumbers(i, member.name(), ((TypedAttribute) value).type()).ifPresent(knobs::add);
        }
      }
    }
    return knobs;
  }

  private static <J> List<Attribute> casesOf(EnumKind<J> kind) {
    return kind.spellings().stream()
        .flatMap(each -> kind.ofSpelling(each).stream())
        .map(kind::wrap)
        .toList();
  }

  private static Optional<Knob> ofNumbers(int op, String name, Type type) {
    Shape shape = type instanceof ShapedType shaped ? shaped.shape() : Shape.of();
    Numbers numbers;
    try {
      numbers = new Numbers(type);
    } catch (IllegalArgumentException tooWide) {
      return Optional.empty();
    }
    Function<Tensor, Attribute> spell = tensor -> tensor.toAttribute(type).orElseThrow();
    return Optional.of(
        new Knob(
            op,
            name,
            Arrays.stream(numbers.extremes())
                .mapToObj(bits -> numbers.splat(shape, bits))
                .map(spell)
                .toList(),
            random -> {
              Spread spread = Spread.any(random);
              boolean isSplat = random.nextBoolean() || shape.elementCount() > Inputs.MAX_ELEMENTS;
              return spell.apply(
                  isSplat
                      ? numbers.splat(shape, numbers.draw(spread, random))
                      : numbers.draw(shape, spread, random));
            }));
  }
}
