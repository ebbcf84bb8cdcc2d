package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of the builtin scalar types, which constraints may name. */
public final class ScalarTypes {
  private static final Pattern INTEGER = Pattern.compile("(s|u|)i(0|[1-9][0-9]{0,5})");
  private static final Set<String> FLOATS =
      Set.of(
          "f16",
          "bf16",
          "tf32",
          "f32",
          "f64",
          "f80",
          "f128",
          "f8E5M2",
          "f8E4M3",
          "f8E4M3FN",
          "f8E5M2FNUZ",
          "f8E4M3FNUZ",
          "f8E4M3B11FNUZ",
          "f8E3M4",
          "f8E8M0FNU",
          "f6E2M3FN",
          "f6E3M2FN",
          "f4E2M1FN");

  private ScalarTypes() {}

  /** Returns the runtime's class for the type spelled {@code type}, if that is a scalar type. */
  public static Optional<ClassName> classOf(String type) {
    if (INTEGER.matcher(type).matches()) {
      return Optional.of(Ir.in("type", "IntegerType"));
    }
    if (FLOATS.contains(type)) {
      return Optional.of(Ir.in("type", "FloatType"));
    }
    return type.equals("index") || type.equals("none")
        ? Optional.of(Ir.in("type", Names.upperCamel(type) + "Type"))
        : Optional.empty();
  }

  /** Returns whether an integer attribute can have the type. */
  public static boolean isIntegral(String type) {
    return type.equals("index") || INTEGER.matcher(type).matches();
  }

  /** Returns the Java expression for a builtin type. One that is no scalar is parsed. */
  public static CodeBlock expression(String type) {
    ClassName owner = classOf(type).orElse(null);
    if (owner == null) {
      return CodeBlock.of("$T.parseType($S)", Ir.TEXT, type);
    }
    Matcher integer = INTEGER.matcher(type);
    if (!integer.matches()
        || List.of("i1", "i4", "i8", "i16", "i32", "i48", "i64").contains(type)) {
      return CodeBlock.of("$T.$L", owner, type.toUpperCase(Locale.ROOT));
    }
    String factory =
        integer.group(1).isEmpty() ? "signless" : type.startsWith("s") ? "signed" : "unsigned";
    return CodeBlock.of("$T.$L($L)", owner, factory, integer.group(2));
  }
}
