package dev.opdef.ir.internal.bytecode.write;

import static dev.opdef.ir.AbstractOperation.after;
import static dev.opdef.ir.AbstractOperation.firstIn;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import dev.opdef.ir.location.Location;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Writes ops, regions and blocks. */
final class IrWriter {
  /** What is known of the ops of one definition. */
  private record Kind(int number, PropertyWriter.Plan plan, boolean isolated) {}

  private final int version;
  private final Numbering strings;
  private final Groups names;
  private final EntryWriter entries;
  private final PropertyWriter properties;
  private final ValueNumbers numbers;
  private final UseOrders orders;
  private final Output out = new Output();

  /** Unregistered ops of one name need not share a definition. */
  private final Map<String, Kind> unregistered = new HashMap<>();

  private final IdentityHashMap<OpDefinition, Kind> registered = new IdentityHashMap<>();

  IrWriter(
      int version,
      Numbering strings,
      Groups names,
      EntryWriter entries,
      PropertyWriter properties,
      ValueNumbers numbers) {
    this.version = version;
    this.strings = strings;
    this.names = names;
    this.entries = entries;
    this.properties = properties;
    this.numbers = numbers;
    orders = new UseOrders(numbers);
  }

  /** Returns the section for an op at the top, with {@code extra} as its extra attributes. */
  Output section(Operation top, DictionaryAttribute extra) {
    out.flagged(1, false);
    operation(top, extra);
    return out;
  }

  private Kind kindOf(OpDefinition op) {
    Kind kind = op.isRegistered() ? registered.get(op) : unregistered.get(op.name());
    if (kind == null) {
      kind = new Kind(numberName(op), properties.plan(op), op.has(IsolatedFromAbove.class));
      if (op.isRegistered()) {
        registered.put(op, kind);
      } else {
        unregistered.put(op.name(), kind);
      }
    }
    return kind;
  }

  private int numberName(OpDefinition op) {
    String name = op.name();
    int dot = name.indexOf('.');
    // An empty rest stands for a name that is all dialect.
    boolean splits = dot >= 0 && dot < name.length() - 1;
    long rest = strings.of(splits ? name.substring(dot + 1) : "");
    return names.add(
        splits ? name.substring(0, dot) : name,
        version < Format.PROPERTIES ? rest : rest << 1 | (op.isRegistered() ? 1 : 0));
  }

  private void operation(Operation op, DictionaryAttribute extra) {
    Kind kind = kindOf(op.definition());
    int blob = properties.blobOf(op, kind.plan());
    boolean hasBlob = blob != PropertyWriter.NO_BLOB;
    DictionaryAttribute dictionary = properties.dictionaryOf(op, extra, kind.plan(), hasBlob);
    boolean shuffled = hasShuffledResult(op);
    out.unsigned(kind.number());
    out.addByte(
        (dictionary.isEmpty() ? 0 : Format.HAS_ATTRIBUTES)
            | (hasBlob ? Format.HAS_PROPERTIES : 0)
            | (op.resultCount() == 0 ? 0 : Format.HAS_RESULTS)
            | (op.operandCount() == 0 ? 0 : Format.HAS_OPERANDS)
            | (op.successors().isEmpty() ? 0 : Format.HAS_SUCCESSORS)
            | (shuffled ? Format.HAS_USE_ORDERS : 0)
            | (op.regions().isEmpty() ? 0 : Format.HAS_REGIONS));
    out.unsigned(entries.numberOf(op.location()));
    if (!dictionary.isEmpty()) {
      out.unsigned(entries.numberOf(dictionary));
    }
    if (hasBlob) {
      out.unsigned(blob);
    }
    resultTypes(op);
    operands(op);
    successors(op);
    if (shuffled) {
      orders.write(op.results(), out);
    }
    if (!op.regions().isEmpty()) {
      regions(op, kind.isolated());
    }
  }

  private boolean hasShuffledResult(Operation op) {
    for (int i = 0; version >= Format.USE_ORDERS && i < op.resultCount(); i++) {
      if (orders.isShuffled(op.result(i))) {
        return true;
      }
    }
    return false;
  }

  private void countUnlessNone(int count) {
    if (count > 0) {
      out.unsigned(count);
    }
  }

  private void resultTypes(Operation op) {
    countUnlessNone(op.resultCount());
    for (int i = 0; i < op.resultCount(); i++) {
      out.unsigned(entries.numberOf(op.result(i).type()));
    }
  }

  private void operands(Operation op) {
    countUnlessNone(op.operandCount());
    for (int i = 0; i < op.operandCount(); i++) {
      int number = numbers.of(op.operand(i));
      if (number == ValueNumbers.NONE) {
        throw Diagnostics.of(op)
            .error(
                "cannot be written as bytecode: operand #"
                    + i
                    + " is defined outside the regions that it can see there");
      }
      out.unsigned(number);
    }
  }

  private void successors(Operation op) {
    List<Block> successors = op.successors();
    countUnlessNone(successors.size());
    for (int i = 0; i < successors.size(); i++) {
      int number = numbers.of(successors.get(i));
      if (number == ValueNumbers.NONE) {
        throw Diagnostics.of(op)
            .error("cannot be written as bytecode: successor #" + i + " is not in its region");
      }
      out.unsigned(number);
    }
  }

  private void regions(Operation op, boolean isolated) {
    out.flagged(op.regions().size(), isolated);
    boolean nested = isolated && version >= Format.NESTED_SECTIONS;
    if (nested) {
      out.addByte(Section.IR.id());
    }
    int mark = out.mark();
    for (Region region : op.regions()) {
      region(region, isolated);
    }
    if (nested) {
      out.prefixLength(mark);
    }
  }

  private void region(Region region, boolean isolated) {
    out.unsigned(region.blocks().size());
    if (region.isEmpty()) {
      return;
    }
    ValueNumbers.Scope outer = numbers.current();
    numbers.enter(region, isolated);
    out.unsigned(numbers.current().valueCount);
    for (Block block : region.blocks()) {
      List<Value<?>> arguments = block.arguments();
      out.flagged(block.size(), !arguments.isEmpty());
      if (!arguments.isEmpty()) {
        arguments(arguments);
      }
      for (AbstractOperation op = firstIn(block); op != null; op = after(op)) {
        operation(op, op.extraAttributes());
      }
    }
    numbers.leave(outer);
  }

  private void arguments(List<Value<?>> arguments) {
    out.unsigned(arguments.size());
    boolean shuffled = false;
    for (Value<?> argument : arguments) {
      int type = entries.numberOf(argument.type());
      boolean located = true;
      if (version < Format.OPTIONAL_LOCATIONS) {
        out.unsigned(type);
      } else {
        located = !argument.location().equals(Location.UNKNOWN);
        out.flagged(type, located);
      }
      if (located) {
        out.unsigned(entries.numberOf(argument.location()));
      }
      shuffled |= orders.isShuffled(argument);
    }
    if (version >= Format.USE_ORDERS) {
      out.addByte(shuffled ? Format.HAS_USE_ORDERS : 0);
      if (shuffled) {
        orders.write(arguments, out);
      }
    }
  }
}
