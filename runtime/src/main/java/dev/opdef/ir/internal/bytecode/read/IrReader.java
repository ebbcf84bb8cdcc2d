package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import dev.opdef.ir.internal.upgrade.EarlierDialects;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads ops, regions and blocks. */
final class IrReader {
  private static final int UNKNOWN_PARTS = 0x80;

  private final int version;
  private final Cursor in;
  private final Fields fields;
  private final OpKinds kinds;
  private final PropertyReader properties;
  private final ValueTable values;
  private final UseOrders orders;

  /**
   * How many more regions, blocks and values there can be. Each takes a byte, and room is made for
   * them before they are read.
   */
  private long room;

  private int depth;

  IrReader(Header header, Entries entries, OpKinds kinds) {
    version = header.version;
    in = header.section(Section.IR);
    fields = new Fields(in, entries);
    this.kinds = kinds;
    properties = new PropertyReader(header, entries, kinds.vocabulary);
    values = new ValueTable(in);
    orders = new UseOrders(in);
    room = Math.min(in.remaining(), Limits.MAX_DATA_BYTES);
  }

  /** Reads the ops at the top into a block. */
  void readInto(Block top) {
    long word = in.unsigned();
    if ((word & 1) != 0) {
      throw in.error("the block at the top cannot have arguments");
    }
    operations(top, word >>> 1, List.of());
    in.finish();
    orders.apply();
  }

  private void operations(Block block, long count, List<Block> blocks) {
    for (int left = in.checkCount(count, "ops"); left > 0; left--) {
      block.append(operation(blocks));
    }
  }

  /** The op is made before what is in its regions, so that all uses arise in the file's order. */
  private Operation operation(List<Block> blocks) {
    OpKinds.Kind kind = kinds.read(in);
    int parts = in.nextByte();
    if ((parts & UNKNOWN_PARTS) != 0) {
      throw in.error("an op has a part that this version lacks");
    }
    OperationState state = new OperationState(kind.definition(), fields.location());
    readAttributes(parts, kind, state);
    int resultCount = (parts & Format.HAS_RESULTS) == 0 ? 0 : in.count("results");
    for (int i = 0; i < resultCount; i++) {
      state.addResultType(fields.type());
    }
    for (int left = (parts & Format.HAS_OPERANDS) == 0 ? 0 : in.count("operands");
        left > 0;
        left--) {
      state.addOperand(values.read());
    }
    if ((parts & Format.HAS_SUCCESSORS) != 0) {
      readSuccessors(blocks, state);
    }
    Operation op =
        (parts & (Format.HAS_USE_ORDERS | Format.HAS_REGIONS)) == 0
            ? create(state)
            : createWithRest(parts, resultCount, state);
    EarlierDialects earlier = kinds.vocabulary.earlier();
    if (earlier != null) {
      earlier.noteRead(op, kind.written(), op.location());
    }
    return op;
  }

  private void readAttributes(int parts, OpKinds.Kind kind, OperationState state) {
    DictionaryAttribute attributes =
        (parts & Format.HAS_ATTRIBUTES) == 0 ? null : fields.attribute(DictionaryAttribute.class);
    if ((parts & Format.HAS_PROPERTIES) != 0) {
      properties.readProperties(in, kind, state);
    }
    if (attributes != null) {
      properties.setAttributes(attributes, state, in);
    }
  }

  private void readSuccessors(List<Block> blocks, OperationState state) {
    for (int left = in.count("successors"); left > 0; left--) {
      state.addSuccessor(blocks.get(in.checkIndex(in.unsigned(), blocks.size(), "block")));
    }
  }

  private Operation create(OperationState state) {
    Operation op = state.create();
    // The results of an op at the top have no numbers.
    for (int i = 0; depth > 0 && i < op.resultCount(); i++) {
      values.define(op.result(i));
    }
    return op;
  }

  private Operation createWithRest(int parts, int resultCount, OperationState state) {
    List<UseOrders.Order> given =
        (parts & Format.HAS_USE_ORDERS) == 0 ? List.of() : orders.read(resultCount);
    long word = (parts & Format.HAS_REGIONS) == 0 ? 0 : in.unsigned();
    for (int left = reserve(word >>> 1, "regions"); left > 0; left--) {
      state.addRegion();
    }
    Operation op = create(state);
    if (!given.isEmpty()) {
      orders.keep(given, op.results());
    }
    if (!op.regions().isEmpty()) {
      regions(op, (word & 1) != 0);
    }
    return op;
  }

  private int reserve(long count, String items) {
    room -= in.checkCount(count, items);
    if (room < 0) {
      throw in.error("the section cannot hold " + count + " more " + items);
    }
    return (int) count;
  }

  private void regions(Operation op, boolean isolated) {
    if (++depth > Limits.MAX_REGION_DEPTH) {
      throw in.error(Limits.TOO_DEEP);
    }
    long outerEnd = in.end();
    boolean nested = isolated && version >= Format.NESTED_SECTIONS;
    if (nested) {
      int first = in.nextByte();
      if ((first & ~Format.ALIGNED) != Section.IR.id()) {
        throw in.error("expected a section with the regions of '" + op.operationName() + "'");
      }
      long length = in.sectionLength(first, Section.IR);
      in.moveTo(in.position(), in.position() + length);
    }
    for (Region region : op.regions()) {
      region(region, isolated);
    }
    if (nested) {
      in.finish();
      in.moveTo(in.position(), outerEnd);
    }
    depth--;
  }

  private void region(Region region, boolean isolated) {
    int blockCount = reserve(in.unsigned(), "blocks");
    if (blockCount == 0) {
      return;
    }
    ValueTable.Outer outer = values.enter(reserve(in.unsigned(), "values"), isolated);
    List<Block> blocks = new ArrayList<>(blockCount);
    for (int i = 0; i < blockCount; i++) {
      blocks.add(region.addBlock());
    }
    for (Block block : blocks) {
      long word = in.unsigned();
      if ((word & 1) != 0) {
        arguments(block);
      }
      operations(block, word >>> 1, blocks);
    }
    values.leave(outer);
  }

  private void arguments(Block block) {
    int count = in.count("arguments");
    boolean flagged = version >= Format.OPTIONAL_LOCATIONS;
    for (int i = 0; i < count; i++) {
      long word = in.unsigned();
      Type type = fields.entries().type(flagged ? word >>> 1 : word, in);
      boolean located = !flagged || (word & 1) != 0;
      values.define(block.addArgument(type, located ? fields.location() : Location.UNKNOWN));
    }
    if (version >= Format.USE_ORDERS && in.nextByte() != 0) {
      orders.keep(orders.read(count), block.arguments());
    }
  }
}
