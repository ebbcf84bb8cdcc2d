package dev.opdef.tools.internal.ods.records;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.opdef.tools.OdsException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One record. A field that is missing, unset or of another sort reads as empty. */
public final class Def {
  /**
   * An argument of a dag, as in {@code I32:$x} or {@code "int":$x}.
   *
   * @param text the string that stands in place of a record
   * @param name the name after the dollar, or ""
   */
  public record Argument(Optional<Def> def, String text, String name) {}

  private final Dump dump;
  private final String name;
  private final JsonObject fields;
  private final List<String> superclasses;

  Def(Dump dump, String name, JsonObject fields) {
    this.dump = dump;
    this.name = name;
    this.fields = fields;
    superclasses = strings("!superclasses");
  }

  public Dump dump() {
    return dump;
  }

  public String name() {
    return name;
  }

  /** Returns the name without the prefix of its dialect, which is also an op's class in C++. */
  public String shortName() {
    String rest = name.substring(name.indexOf('_') + 1);
    return rest.isEmpty() ? name : rest;
  }

  public boolean isAnonymous() {
    return name.startsWith("anonymous_");
  }

  /** Returns the classes that it derives from, the most general first. */
  public List<String> superclasses() {
    return superclasses;
  }

  public boolean is(String className) {
    return superclasses.contains(className);
  }

  /** Returns a string field as it was written. */
  public String rawString(String field) {
    return textOf(fields.get(field));
  }

  /** Returns a string field without the blanks around it. */
  public String string(String field) {
    return rawString(field).strip();
  }

  public long number(String field) {
    return fields.get(field) instanceof JsonPrimitive value && value.isNumber()
        ? value.getAsLong()
        : 0;
  }

  public boolean flag(String field) {
    return number(field) != 0;
  }

  /** Returns whether a flag is there, and is not set. */
  public boolean isOff(String field) {
    return fields.has(field) && !flag(field);
  }

  public Optional<Def> def(String field) {
    return defOf(fields.get(field));
  }

  /** Returns the record in a field that ODS always sets. */
  public Def requiredDef(String field) {
    return def(field).orElseThrow(() -> error("has no record in its field '" + field + "'"));
  }

  /** Returns this record and, in turn, the one that each wraps in one of some fields. */
  public List<Def> chain(String... wrapping) {
    List<Def> chain = new ArrayList<>();
    Optional<Def> next = Optional.of(this);
    while (next.isPresent() && !chain.contains(next.get())) {
      Def link = next.get();
      chain.add(link);
      next = Stream.of(wrapping).flatMap(field -> link.def(field).stream()).findFirst();
    }
    return chain;
  }

  public List<Def> defs(String field) {
    return elements(fields.get(field)).stream().flatMap(each -> defOf(each).stream()).toList();
  }

  public List<String> strings(String field) {
    return elements(fields.get(field)).stream().map(Def::textOf).toList();
  }

  public List<Argument> dag(String field) {
    List<Argument> arguments = new ArrayList<>();
    if (fields.get(field) instanceof JsonObject dag) {
      for (JsonElement argument : elements(dag.get("args"))) {
        List<JsonElement> pair = elements(argument);
        if (pair.size() != 2) {
          throw error("has a malformed dag in its field '" + field + "'");
        }
        arguments.add(
            new Argument(defOf(pair.get(0)), textOf(pair.get(0)).strip(), textOf(pair.get(1))));
      }
    }
    return arguments;
  }

  /**
   * Returns the traits of an op, a type or an attribute, with each list replaced by its elements.
   */
  public List<Def> traits() {
    Set<Def> all = new LinkedHashSet<>();
    addTraitsTo(all);
    return all.stream().filter(trait -> !trait.is("TraitList")).toList();
  }

  private void addTraitsTo(Set<Def> all) {
    for (Def trait : defs("traits")) {
      if (all.add(trait) && trait.is("TraitList")) {
        trait.addTraitsTo(all);
      }
    }
  }

  /** Returns the C++ name of a native trait or an interface, without namespace and arguments. */
  public String traitName() {
    return string("trait").replaceFirst("(?s)<.*|::Trait$", "").replaceFirst(".*::", "");
  }

  /** Returns whether an op, a type or an attribute has a native trait or an interface. */
  public boolean hasTrait(String cppName) {
    return traits().stream().anyMatch(trait -> trait.traitName().equals(cppName));
  }

  /** Returns an error in this record, for the caller to throw. */
  public OdsException error(String problem) {
    String place = strings("!locs").stream().findFirst().map(at -> " at " + at).orElse("");
    return dump.error("the record '" + name + "'" + place + " " + problem);
  }

  private Optional<Def> defOf(@Nullable JsonElement value) {
    return value instanceof JsonObject reference && reference.has("def")
        ? Optional.of(dump.def(reference.get("def")))
        : Optional.empty();
  }

  private static String textOf(@Nullable JsonElement value) {
    return value instanceof JsonPrimitive text ? text.getAsString() : "";
  }

  private static List<JsonElement> elements(@Nullable JsonElement value) {
    return value instanceof JsonArray array ? array.asList() : List.of();
  }
}
