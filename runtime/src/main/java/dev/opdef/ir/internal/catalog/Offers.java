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

  void add(Offer offer, String[] formerNames) {
    claim(offer.name(), offer);
    for (String name : formerNames) {
      claim(name, offer);
    }
  }

  private void claim(String name, Offer offer) {
    Offer earlier = byName.putIfAbsent(name, offer);
    if (earlier != null && earlier != offer) {
      throw earlier.clashWith(offer, "the " + sort + " name '" + name + "'");
    }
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
