package dev.opdef.ir.internal.catalog;

import dev.opdef.ir.definition.ParameterizedDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Offers of one sort by name. A former name finds an offer too, but is never listed. */
final class Offers {
  private final String sort;
  private final Map<String, Offer> byName = new HashMap<>();

  Offers(String sort) {
    this.sort = sort;
  }

  /** Adds an offer, and returns whether it keeps its name. Those that outrank it come first. */
  boolean add(Offer offer, String[] formerNames) {
    if (!claim(offer.name(), offer)) {
      return false;
    }
    for (String name : formerNames) {
      claim(name, offer);
    }
    return true;
  }

  private boolean claim(String name, Offer offer) {
    Offer earlier = byName.putIfAbsent(name, offer);
    if (earlier == null || earlier == offer) {
      return true;
    }
    if (!earlier.outranks(offer)) {
      throw earlier.clashWith(offer, "the " + sort + " name '" + name + "'");
    }
    return false;
  }

  @Nullable Offer get(String name) {
    return byName.get(name);
  }

  /** Returns today's names, sorted. */
  List<String> names() {
    return byName.values().stream().map(Offer::name).distinct().sorted().toList();
  }

  List<ParameterizedDefinition<?>> loadParameterized() {
    List<ParameterizedDefinition<?>> all = new ArrayList<>();
    for (String name : names()) {
      all.add(Objects.requireNonNull(get(name)).parameterized());
    }
    return all;
  }
}
