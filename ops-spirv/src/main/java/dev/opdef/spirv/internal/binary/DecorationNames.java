package dev.opdef.spirv.internal.binary;

import dev.opdef.spirv.enums.Decoration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The attribute that stands for each decoration: its name in snake case. */
public final class DecorationNames {
  /** Follows the name where the op declares an attribute of its own by that name. */
  public static final String SUFFIX = "_decoration";

  private static final Map<String, Decoration> BY_NAME =
      Arrays.stream(Decoration.values())
          .collect(Collectors.toUnmodifiableMap(DecorationNames::of, decoration -> decoration));

  private DecorationNames() {}

  /** Returns the name of a decoration's attribute. */
  public static String of(Decoration decoration) {
    return decoration.name().toLowerCase(Locale.ROOT);
  }

  /** Returns the decoration that an attribute's name stands for. */
  public static Optional<Decoration> find(String name) {
    String plain =
        name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
    return Optional.ofNullable(BY_NAME.get(plain));
  }
}
