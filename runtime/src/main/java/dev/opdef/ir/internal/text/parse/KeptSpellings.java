package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.internal.text.KeptText;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.OpaqueType;
import dev.opdef.ir.type.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads all spellings of one kept type or attribute as the first in the file. They may differ in
 * white space, and in whether a type inside has the prefix of the dialect that it shares with the
 * whole: {@code !d.list<!d.leaf>} is {@code !d.list<leaf>}.
 */
final class KeptSpellings {
  /** A string, or the dialect and the mnemonic of a type. */
  private static final Pattern NAME =
      Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|!([\\w$]++)\\.([\\w$.]++)");

  private record Meaning(String dialect, String text) {}

  private final Map<Meaning, Type> types = new HashMap<>();
  private final Map<Meaning, Attribute> attributes = new HashMap<>();

  Type first(Type type) {
    if (type instanceof OpaqueType opaque) {
      return first(types, opaque.dialect(), type);
    }
    return type instanceof DialectType declared && KeptText.isKeptBy(type)
        ? first(types, declared.dialect(), type)
        : type;
  }

  Attribute first(Attribute attribute) {
    if (attribute instanceof OpaqueAttribute opaque) {
      return first(attributes, opaque.dialect(), attribute);
    }
    return attribute instanceof DialectAttribute declared && KeptText.isKeptBy(attribute)
        ? first(attributes, declared.dialect(), attribute)
        : attribute;
  }

  private static <T> T first(Map<Meaning, T> known, String dialect, T value) {
    String text = value.toString();
    if (VerbatimReader.isBoundToFile(text)) {
      // Two distinct attributes look alike when each is printed by itself.
      return value;
    }
    String bare =
        NAME.matcher(text)
            .replaceAll(name -> Matcher.quoteReplacement(withoutPrefix(name, dialect)));
    return known.computeIfAbsent(new Meaning(dialect, KeptText.withoutSpace(bare)), key -> value);
  }

  /** Without its prefix, {@code !d.tensor} would be another type. */
  private static String withoutPrefix(MatchResult name, String dialect) {
    return dialect.equals(name.group(1)) && !TypeParser.startsType(name.group(2))
        ? name.group(2)
        : name.group();
  }
}
