package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.text.print.Aliases;
import dev.opdef.ir.internal.text.print.ByteSink;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.OpPrinter;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes ops, regions and blocks. */
class OperationPrinter extends AbstractOpPrinter {
  private static final int INDENT = 2;

  private final ByteSink out;
  private final Naming names;
  private int indent;
  private String defaultDialect = OpNames.TOP_DIALECT;

  /** The default dialect in the regions of the op that is being written. */
  private String innerDialect = "";

  /** Makes a printer for another thread. Only the printer of a whole file has it. */
  private @Nullable Function<OutputStream, OperationPrinter> deputies;

  OperationPrinter(OutputStream stream, Aliases aliases, Forms forms, Naming names) {
    super(stream, aliases, forms);
    this.out = sink();
    this.names = names;
  }

  /** Returns a printer that shares the work on large blocks among threads. */
  static OperationPrinter ofFile(
      OutputStream stream, Aliases aliases, Forms forms, ValueNames names) {
    OperationPrinter printer = new OperationPrinter(stream, aliases, forms, names.reader());
    printer.deputies = out -> new OperationPrinter(out, aliases, forms.copy(), names.reader());
    return printer;
  }

  /** Returns a printer for the block that this one is in. */
  final OperationPrinter deputy(OutputStream stream) {
    OperationPrinter deputy = Objects.requireNonNull(deputies).apply(stream);
    deputy.indent = indent;
    deputy.defaultDialect = defaultDialect;
    return deputy;
  }

  OperationPrinter(Style style, Forms forms, Naming names) {
    super(style, forms);
    this.out = sink();
    this.names = names;
  }

  List<Block> shownBlocks(Region region) {
    return region.blocks();
  }

  Iterable<Operation> shownOps(Block block) {
    return block;
  }

  /** Returns whether the generic form has the attributes that are set to their defaults. */
  boolean showsDefaults() {
    return true;
  }

  final void operation(Operation operation) {
    AbstractOperation op = (AbstractOperation) operation;
    OpDefinition definition = op.definition();
    OpSpelling spelling = spellingOf(definition);
    if (op.resultCount() > 0) {
      names.printResults(out, op);
      out.write(" = ");
    }
    if (isCustom(spelling, op)) {
      innerDialect = spelling.defaultDialect;
      out.write(spelling.nameIn(defaultDialect));
      definition.behavior().print(this, op);
    } else {
      genericOperation(op);
    }
    trailingLocation(op.location(), true);
  }

  @Override
  public OpPrinter genericOperation(Operation operation) {
    AbstractOperation op = (AbstractOperation) operation;
    String ownDialect = innerDialect;
    innerDialect = "";
    out.write(spellingOf(op.definition()).quotedName);
    out.write('(');
    for (int i = 0; i < op.operandCount(); i++) {
      comma(i);
      value(op.operand(i));
    }
    out.write(')');
    if (!op.successors().isEmpty()) {
      text("[").list(op.successors(), this::successor).text("]");
    }
    if (op.definition().isRegistered()) {
      entries(Brackets.PROPERTIES, op, DictionaryAttribute.EMPTY, showsDefaults(), NONE);
    } else if (!op.properties().isEmpty()) {
      text(" <").attribute(op.properties()).text(">");
    }
    List<Region> regions = op.regions();
    for (int i = 0; i < regions.size(); i++) {
      out.write(i == 0 ? " (" : ", ");
      region(regions.get(i), true, true, true);
    }
    if (!regions.isEmpty()) {
      out.write(')');
    }
    optionalDictionary(extraAttributes(op));
    out.write(" : ");
    functionType(Values.typesOf(op.operands()), Values.typesOf(op.results()));
    innerDialect = ownDialect;
    return this;
  }

  private void optionalDictionary(DictionaryAttribute attributes) {
    if (!attributes.isEmpty()) {
      text(" ").attribute(attributes);
    }
  }

  private void trailingLocation(Location location, boolean allowAlias) {
    if (style.debugInfo()) {
      out.write(' ');
      location(location, allowAlias);
    }
  }

  @Override
  public OpPrinter region(Region region, boolean entryArguments, boolean terminators) {
    region(region, entryArguments, terminators, false);
    return this;
  }

  /** The generic form labels an empty entry block, to tell it from no block. */
  private void region(Region region, boolean entryArguments, boolean terminators, boolean generic) {
    String outerDialect = defaultDialect;
    defaultDialect = innerDialect;
    out.write("{\n");
    for (Block block : shownBlocks(region)) {
      boolean isEntry = block == region.entry();
      if (!isEntry
          || (generic && block.isEmpty())
          || (entryArguments && !block.arguments().isEmpty())) {
        label(block, isEntry);
      }
      operations(block, omitted(block, terminators || !isEntry));
    }
    indent();
    out.write('}');
    innerDialect = defaultDialect;
    defaultDialect = outerDialect;
  }

  private void operations(Block block, @Nullable Operation omitted) {
    indent += INDENT;
    int printed = deputies == null ? 0 : ParallelPrinting.print(this, block);
    for (Operation op : shownOps(block)) {
      if (printed > 0) {
        printed--;
      } else if (op != omitted) {
        line(op);
      }
    }
    indent -= INDENT;
  }

  final void line(Operation op) {
    indent();
    operation(op);
    out.write('\n');
  }

  private void label(Block block, boolean isEntry) {
    indent();
    successor(block);
    List<Value<?>> arguments = block.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      out.write(i == 0 ? "(" : ", ");
      argument(arguments.get(i), DictionaryAttribute.EMPTY);
    }
    out.write(arguments.isEmpty() ? ":" : "):");
    List<Block> predecessors = names.predecessorsOf(block);
    if (!predecessors.isEmpty()) {
      text(predecessors.size() == 1 ? "  // pred: " : "  // " + predecessors.size() + " preds: ");
      list(predecessors, this::successor);
    } else if (!isEntry) {
      text("  // no predecessors");
    }
    out.write('\n');
  }

  private void indent() {
    for (int i = 0; i < indent; i++) {
      out.write(' ');
    }
  }

  @Override
  public OpPrinter value(Value<?> value) {
    names.printValue(out, value);
    return this;
  }

  @Override
  public OpPrinter argument(Value<?> argument, DictionaryAttribute attributes) {
    value(argument).text(": ").type(argument.type());
    optionalDictionary(attributes);
    trailingLocation(argument.location(), false);
    return this;
  }

  @Override
  public OpPrinter successor(Block block) {
    names.printBlock(out, block);
    return this;
  }

  @Override
  public OpPrinter newline() {
    out.write('\n');
    indent();
    return this;
  }
}
