package dev.opdef.ir.text;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import java.util.List;

/**
 * Writes the custom syntax of an op: what {@link Printer} writes, and values, regions and blocks.
 * The inherited methods return a {@code Printer}, so the methods here do not chain after them.
 */
public interface OpPrinter extends Printer {
  /** Writes a value's name. */
  OpPrinter value(Value<?> value);

  /** Writes values' names, separated by commas. */
  OpPrinter values(List<? extends Value<?>> values);

  /** Writes {@code %name: type}, any attributes, and the location if locations are printed. */
  OpPrinter argument(Value<?> argument, DictionaryAttribute attributes);

  /** Writes a region, with or without its entry block's arguments and its terminators. */
  OpPrinter region(Region region, boolean entryArguments, boolean terminators);

  /** Writes an op in the generic form, without the names of its results and its location. */
  OpPrinter genericOperation(Operation op);

  /** Writes a block's name. */
  OpPrinter successor(Block block);

  /** Starts a new line at the op's indentation. */
  OpPrinter newline();

  /**
   * Writes a space and <code>{...}</code> with the op's declared and extra attributes, but for
   * those that are {@code elided} or have their default. Writes nothing if none is left.
   */
  OpPrinter attrDict(Operation op, String... elided);

  /** As {@link #attrDict}, with the keyword {@code attributes} in front. */
  OpPrinter attrDictWithKeyword(Operation op, String... elided);

  /** As {@link #attrDict}, for the declared attributes alone and in <code>&lt;{...}&gt;</code>. */
  OpPrinter propDict(Operation op, String... elided);
}
