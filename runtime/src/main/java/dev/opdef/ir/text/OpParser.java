package dev.opdef.ir.text;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Reads the custom syntax of an op: what {@link Parser} reads, and values, regions and blocks. */
public interface OpParser extends Parser {
  /**
   * An argument of a region's entry block that is written before the region.
   *
   * @param name its name
   * @param type its type
   * @param location its location
   */
  record Argument(OperandRef name, Type type, Location location) {}

  /**
   * Returns whether the next token is the first on its line and starts another op or a block: a
   * list of results and {@code =}, a quoted name and {@code (}, an op's name, or a label.
   */
  boolean atNextOperation();

  /** Returns whether a value's name follows that does not start the next op. */
  boolean atOperand();

  /** Reads a value's name. */
  OperandRef operand();

  /** Reads names separated by commas; none if no name follows. */
  List<OperandRef> operandList();

  /** Returns the value that a name stands for, which must have {@code type}. */
  Value<?> resolve(OperandRef name, Type type);

  /** Reads the {@code loc(...)} that may follow an argument, and returns the argument. */
  Argument argument(OperandRef name, Type type);

  /** Reads a region, whose entry block has the given arguments or else declares its own. */
  void region(Region region, List<Argument> entryArguments);

  /** Reads an op in the generic form, from its quoted name on. It is put in no block. */
  Operation genericOperation();

  /** Returns whether a block's name follows that does not start the next block. */
  boolean atSuccessor();

  /** Reads a block's name. */
  Block successor();

  /** Reads <code>{...}</code> if it follows. To give an attribute twice is an error. */
  void attrDict(OperationState state);

  /** Reads <code>attributes {...}</code> if it follows. */
  void attrDictWithKeyword(OperationState state);

  /** Reads <code>&lt;{...}&gt;</code> if it follows. An undeclared name is an error. */
  void propDict(OperationState state);

  /**
   * Refuses the name of an attribute that the op has been given already, or that it no longer has.
   * A directive that reads attributes one by one calls this for each.
   */
  void checkAttributeName(OperationState state, String name, int position);
}
