package dev.opdef.spirv.internal.binary;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Gives out names that differ, where a binary's debug names may repeat or be missing. A repeated
 * name gets a suffix such as {@code $1}, a missing one is made up, and {@link #debugName} undoes
 * both.
 */
public final class UniqueNames {
  private static final Pattern SUFFIX = Pattern.compile("\\$[0-9]+\\z");
  private static final Pattern MADE_UP =
      Pattern.compile("spirv_(var|fn|graph|spec_const|struct|ext_inst)_[0-9]+");

  private final Map<String, Integer> uses = new HashMap<>();
  private int madeUp;

  /** Returns a new name for a debug name, which is empty if there is none. */
  public String claim(String debugName, String kind) {
    if (debugName.isEmpty()) {
      return "spirv_" + kind + "_" + madeUp++;
    }
    int earlier = uses.merge(debugName, 1, Integer::sum) - 1;
    return earlier == 0 && debugName(debugName).equals(debugName)
        ? debugName
        : debugName + "$" + earlier;
  }

  /** Returns the debug name of a symbol or a struct; empty if it has none. */
  public static String debugName(String name) {
    return MADE_UP.matcher(name).matches() ? "" : SUFFIX.matcher(name).replaceFirst("");
  }
}
