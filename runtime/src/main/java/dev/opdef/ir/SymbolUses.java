package dev.opdef.ir;

import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.spi.AbstractParameterized;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds and changes the references to symbols. They may stand in any attribute of any op, also in
 * arrays, dictionaries and the parameters of a dialect's attributes.
 */
public final class SymbolUses {
  private SymbolUses() {}

  /** Returns the references in an op's own attributes, not those of the ops inside it. */
  public static List<SymbolRefAttribute> referencesOf(Operation op) {
    List<SymbolRefAttribute> found = new ArrayList<>();
    if (op.definition().isRegistered()) {
      op.definition().attributes().forEach(member -> collect(member.stored(op), found));
    } else {
      collect(op.properties(), found);
    }
    collect(op.extraAttributes(), found);
    return Collections.unmodifiableList(found);
  }

  /**
   * Returns the symbols that the parts of one of an op's references name, outermost first. The list
   * ends early where a name is not defined. As in MLIR, the attributes of a table's own op refer to
   * the table around it; if there is none, or that lacks the name, to its own.
   */
  public static List<Operation> pathOf(Operation user, SymbolRefAttribute reference) {
    Symbols symbols = Symbols.live();
    Optional<Operation> found =
        user.parentOp()
            .flatMap(parent -> symbols.lookup(parent, reference.root()))
            .or(() -> symbols.lookup(user, reference.root()));
    List<Operation> path = new ArrayList<>();
    found.ifPresent(path::add);
    for (String name : reference.nested()) {
      found = found.filter(op -> op.has(SymbolTable.class)).flatMap(op -> symbols.lookup(op, name));
      found.ifPresent(path::add);
    }
    return Collections.unmodifiableList(path);
  }

  /**
   * Returns the ops that refer to a symbol, or to one inside it, in the order of the text. It reads
   * all of the IR that holds the symbol.
   */
  public static List<Operation> usersOf(Operation symbol) {
    Operation top = symbol;
    while (top.parentOp().isPresent()) {
      top = top.parentOp().orElseThrow();
    }
    List<Operation> users = new ArrayList<>();
    top.walk(
        op -> {
          if (referencesOf(op).stream().anyMatch(each -> pathOf(op, each).contains(symbol))) {
            users.add(op);
          }
        });
    return Collections.unmodifiableList(users);
  }

  /**
   * Gives a symbol another name, and changes each reference to it.
   *
   * @throws IllegalArgumentException if the op is no symbol, its table has that name already, or a
   *     reference stands inside a dialect's attribute, which only that dialect can rebuild
   */
  public static void rename(Operation symbol, String name) {
    if (Symbols.nameOf(symbol).isEmpty()) {
      throw new IllegalArgumentException("this '" + symbol.operationName() + "' op has no name");
    }
    if (symbol.parentOp().flatMap(table -> Symbols.live().lookup(table, name)).orElse(symbol)
        != symbol) {
      throw new IllegalArgumentException("the name " + SymbolRefAttribute.of(name) + " is taken");
    }
    // Nothing changes until all references have been followed, and can be rebuilt.
    List<Runnable> changes = new ArrayList<>();
    for (Operation user : usersOf(symbol)) {
      Renaming renaming = new Renaming(user, symbol, name);
      for (DictionaryAttribute attributes : List.of(user.properties(), user.extraAttributes())) {
        for (String key : attributes.asMap().keySet()) {
          user.attribute(key)
              .map(renaming::apply)
              .ifPresent(renamed -> changes.add(() -> user.setAttribute(key, renamed)));
        }
      }
    }
    changes.forEach(Runnable::run);
    symbol.setAttribute(Symbols.NAME, StringAttribute.of(name));
  }

  /** The change of one symbol's name in the attributes of one op. */
  private record Renaming(Operation user, Operation symbol, String name) {
    Attribute apply(Attribute attribute) {
      List<SymbolRefAttribute> references = new ArrayList<>();
      collect(attribute, references);
      if (references.stream().noneMatch(each -> pathOf(user, each).contains(symbol))) {
        return attribute;
      }
      if (attribute instanceof SymbolRefAttribute reference) {
        List<String> names = new ArrayList<>(reference.nested());
        names.add(0, reference.root());
        names.set(pathOf(user, reference).indexOf(symbol), name);
        return SymbolRefAttribute.of(names.remove(0), names.toArray(String[]::new));
      }
      if (attribute instanceof ArrayAttribute array) {
        return ArrayAttribute.of(array.elements().stream().map(this::apply).toList());
      }
      if (attribute instanceof DictionaryAttribute dictionary) {
        Map<String, Attribute> entries = new HashMap<>(dictionary.asMap());
        entries.replaceAll((key, value) -> apply(value));
        return DictionaryAttribute.of(entries);
      }
      throw new IllegalArgumentException(
          "'" + user.operationName() + "' names the symbol inside " + attribute);
    }
  }

  private static void collect(@Nullable Object part, List<SymbolRefAttribute> found) {
    if (part instanceof SymbolRefAttribute reference) {
      found.add(reference);
    } else if (part instanceof ArrayAttribute array) {
      collect(array.elements(), found);
    } else if (part instanceof DictionaryAttribute dictionary) {
      for (int i = 0; i < dictionary.size(); i++) {
        collect(dictionary.valueAt(i), found);
      }
    } else if (part instanceof DistinctAttribute distinct) {
      collect(distinct.referenced(), found);
    } else if (part instanceof AbstractParameterized declared) {
      for (Parameter<?> parameter : AbstractParameterized.definitionOf(declared).parameters()) {
        collect(declared.valueOf(parameter).orElse(null), found);
      }
    } else if (part instanceof List<?> parts) {
      parts.forEach(each -> collect(each, found));
    }
  }
}
