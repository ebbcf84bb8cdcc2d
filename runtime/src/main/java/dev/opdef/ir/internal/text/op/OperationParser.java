package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Blame;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.TooDeepException;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.catalog.Dialects;
import dev.opdef.ir.internal.text.op.ParallelReading.Reading;
import dev.opdef.ir.internal.text.op.ParallelReading.Stretch;
import dev.opdef.ir.internal.text.parse.Lexer;
import dev.opdef.ir.internal.text.parse.Nesting;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.upgrade.EarlierDialects;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.OpBehavior;
import dev.opdef.ir.spi.RetiredForm;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads ops, regions and blocks. */
final class OperationParser extends TextParser implements OpParser {
  private final Lexer lexer;
  private final OpNames names;
  private final ValueScopes values;
  private final Nesting regions;

  /** Is there only in an upgrade. */
  private final @Nullable EarlierDialects earlier;

  /** Is not there in an upgrade, nor in a deputy. */
  private final @Nullable ParallelReading parallel;

  /** The regions that the custom syntax of an unfinished op has read as {@code {}}. */
  private final Set<Region> writtenEmpty = new HashSet<>();

  private BlockScope blocks;
  private String defaultDialect = OpNames.TOP_DIALECT;

  /** The op whose custom syntax is being read; null in the generic form and between ops. */
  private @Nullable OpDefinition customOp;

  OperationParser(Dialects catalog, Source source, int from, int to, boolean allowUnregistered) {
    super(source, from, to, catalog, allowUnregistered);
    lexer = lexer();
    names = new OpNames(catalog, lexer, allowUnregistered);
    values = new ValueScopes(lexer, to - from);
    regions = new Nesting(lexer, Limits.MAX_REGION_DEPTH);

    blocks = new BlockScope(lexer);
    earlier = catalog instanceof EarlierDialects upgrading ? upgrading : null;
    parallel = earlier == null ? new ParallelReading(this, to) : null;
  }

  /** Creates a deputy for the block that a principal is reading. */
  OperationParser(OperationParser principal) {
    super(principal);
    lexer = lexer();
    names = principal.names.copyFor(lexer);
    values = principal.values.emptyFor(lexer);
    regions = principal.regions.continuedBy(lexer);
    blocks = new BlockScope(lexer);
    defaultDialect = principal.defaultDialect;
    earlier = null;
    parallel = null;
  }

  /** Reads the ops that start in a stretch, if they mean the same whatever stands before them. */
  Optional<Reading> tryReading(Stretch stretch) {
    lexer.reset(stretch.from());
    List<Operation> ops = new ArrayList<>();
    try {
      while (lexer.position() < stretch.to() && (lexer.atKeyword() || lexer.at('"'))) {
        ops.add(operation());
      }
    } catch (RuntimeException leftToThePrincipal) {
      return Optional.empty();
    }
    return ops.isEmpty() || !values.isEmpty() || !blocks.isEmpty() || dependsOnOrder()
        ? Optional.empty()
        : Optional.of(
            new Reading(stretch.from(), ops, lexer.previousEnd(), Set.copyOf(quotedDialects())));
  }

  /** Appends the next op to a block whose ops began at an offset, and perhaps many more. */
  private void appendNext(Block block, int blockStart) {
    block.append(operation());
    if (values.isEmpty()
        && parallel != null
        && !keepsText()
        && parallel.isWorthTrying(blockStart)) {
      parallel.readInto(block);
    }
  }

  /** Reads the whole text into a block. */
  void topLevel(Block block, boolean freeValues) {
    int start = lexer.position();
    while (!lexer.atEnd()) {
      if (!topLevelEntry()) {
        appendNext(block, start);
      }
    }
    if (freeValues) {
      values.defineAwaited(block);
    }
    values.finish();
    blocks.finish();
    finish();
  }

  Set<String> quotedDialects() {
    return names.quotedDialects();
  }

  private Operation operation() {
    int start = lexer.position();
    if (!lexer.at('%')) {
      return afterResults();
    }
    ValueName first = resultName();
    List<ValueName> others = lexer.accept('=') ? List.of() : otherResultNames();
    Operation op = afterResults();
    bindResults(start, first, others, op);
    return op;
  }

  private Operation afterResults() {
    int namePosition = lexer.position();

    boolean generic = lexer.at('"');
    if (!generic && !lexer.atKeyword()) {
      throw lexer.wrongToken("expected operation name in quotes");
    }
    OpDefinition definition = generic ? names.readGeneric() : names.readCustom(defaultDialect);
    Location location = lexer.location(namePosition);
    try {
      if (earlier != null) {
        return readEarlier(earlier, definition, generic, location);
      }
      OperationState state = new OperationState(definition, location);
      return generic ? readGeneric(state) : readCustom(state);
    } catch (TooDeepException e) {
      throw lexer.error(namePosition, Limits.TOO_DEEP);
    } catch (RuntimeException e) {
      throw Blame.on(definition.name(), location, "parser", e);
    }
  }

  /** Reads a custom syntax that the op once had, or reads nothing and returns false. */
  private boolean readRetired(List<RetiredForm> forms, OperationState state) {
    int start = position();
    for (RetiredForm form : forms) {
      if (form.parse(this, state)) {
        return true;
      }
      lexer.reset(start);
    }
    return false;
  }

  private Operation readEarlier(
      EarlierDialects dialects, OpDefinition written, boolean generic, Location place) {
    OperationState state = new OperationState(dialects.todays(written), place);
    customOp = generic ? null : state.definition();
    Operation op;
    if (generic) {
      op = readGeneric(state);
    } else {
      op = readRetired(dialects.formsOf(written), state) ? endCustom(state) : readCustom(state);
    }
    dialects.noteRead(op, written, place);
    return op;
  }

  /** Returns whether this is an upgrade, which takes an attribute that an op no longer has. */
  boolean upgrades(OpDefinition op, String attribute) {
    return earlier != null && earlier.hadAttribute(op, attribute);
  }

  @Override
  public Operation genericOperation() {
    OpDefinition owner = customOp;
    Location location = lexer.location(lexer.position());
    OperationState state = new OperationState(names.readGeneric(), location);
    customOp = null;
    // A location after it is that of the op around it.
    GenericForm.parse(this, state);
    customOp = owner;
    return state.create();
  }

  private Operation readGeneric(OperationState state) {
    GenericForm.parse(this, state);
    return create(state);
  }

  /** Reads an op whose name is known, as if it stood where {@code dialect} is the default. */
  Operation customOperation(OpDefinition definition, String dialect) {
    defaultDialect = dialect;
    lexer.advanceTo(lexer.keywordEnd());
    return readCustom(new OperationState(definition, Location.UNKNOWN));
  }

  private Operation readCustom(OperationState state) {
    customOp = state.definition();
    customOp.behavior().parse(this, state);
    return endCustom(state);
  }

  private Operation endCustom(OperationState state) {
    OpBehavior behavior = state.definition().behavior();
    customOp = null;
    // Only now, since a hand-written parser may end a region itself.
    List<Region> own = state.regions();
    for (int i = 0; i < own.size(); i++) {
      if (writtenEmpty.remove(own.get(i)) || !own.get(i).isEmpty()) {
        behavior.ensureTerminator(own.get(i), state.location());
      }
    }
    return create(state);
  }

  private Operation create(OperationState state) {
    Location location = trailingLocation();
    if (location != null) {
      state.setLocation(location);
    }
    return state.create();
  }

  private List<ValueName> otherResultNames() {
    List<ValueName> results = new ArrayList<>();
    while (lexer.accept(',')) {
      results.add(resultName());
    }
    lexer.expect('=', "expected '=' after SSA name");
    return results;
  }

  private ValueName resultName() {
    if (!lexer.at('%')) {
      throw lexer.wrongToken("expected valid ssa identifier");
    }
    int position = lexer.position();
    int end = lexer.sigilName();
    return new ValueName(position, end, lexer.accept(':') ? resultCount() : 1);
  }

  private int resultCount() {
    if (!Names.isDigit(lexer.peek())) {
      throw lexer.wrongToken("expected integer number of results");
    }
    int position = lexer.position();
    long count = integer();
    if (count < 1) {
      throw error(position, "expected named operation to have at least 1 result");
    }
    if (count > Integer.MAX_VALUE) {
      throw error(position, "no operation defines " + count + " results");
    }
    return (int) count;
  }

  private void bindResults(int position, ValueName first, List<ValueName> others, Operation op) {
    long named = first.number();
    for (int i = 0; i < others.size(); i++) {
      named += others.get(i).number();
    }
    int count = op.resultCount();
    if (named != count) {
      throw error(
          position,
          count == 0
              ? "cannot name an operation with no results"
              : "operation defines " + count + " results but was provided " + named + " to bind");
    }
    values.define(first, op.result(0), first.number());
    int next = first.number();
    for (int i = 0; i < others.size(); i++) {
      ValueName name = others.get(i);
      values.define(name, op.result(next), name.number());
      next += name.number();
    }
  }

  @Override
  public void region(Region region, List<Argument> entryArguments) {
    regions.enter();
    lexer.expect('{', "expected '{' to begin a region");
    OpDefinition owner = customOp;
    String outerDialect = defaultDialect;
    BlockScope outerBlocks = blocks;
    int mark = values.enter();
    customOp = null;
    defaultDialect = owner == null ? outerDialect : OpNames.defaultDialectOf(owner);
    blocks = new BlockScope(lexer);

    if (!entryArguments.isEmpty() || !(lexer.at('}') || lexer.at('^'))) {
      unlabelledBlock(region.addBlock(), entryArguments);
    }
    while (!lexer.accept('}')) {
      labelledBlock(region);
    }

    blocks.finish();
    blocks = outerBlocks;
    defaultDialect = outerDialect;
    customOp = owner;
    if (owner != null && region.isEmpty()) {
      writtenEmpty.add(region);
    }
    values.leave(mark);
    regions.leave();
  }

  private void unlabelledBlock(Block block, List<Argument> arguments) {
    if (lexer.at('^')) {
      throw error("invalid block name in region with named arguments");
    }
    for (Argument argument : arguments) {
      values.requireFresh((ValueName) argument.name());
      addArgument(block, argument);
    }
    operations(block);
  }

  private void labelledBlock(Region region) {
    Block block = blocks.define();
    region.append(block);
    if (lexer.accept('(') && !lexer.accept(')')) {
      do {
        OperandRef name = operand();
        lexer.expect(':', "expected ':' and type for SSA operand");
        addArgument(block, argument(name, type()));
      } while (lexer.accept(','));
      lexer.expect(')', "expected ')' to end argument list");
    }
    lexer.expect(':', "expected ':' after block name");
    operations(block);
  }

  private void addArgument(Block block, Argument argument) {
    ValueName name = (ValueName) argument.name();
    if (name.number() != 0) {
      throw error(name.position(), "result number not allowed in argument list");
    }
    values.define(name, block.addArgument(argument.type(), argument.location()), 1);
  }

  private void operations(Block block) {
    int start = lexer.position();
    while (!lexer.at('}') && !lexer.at('^')) {
      if (lexer.atEnd()) {
        throw lexer.wrongToken("expected operation name in quotes, or '}' to end the region");
      }
      appendNext(block, start);
    }
  }

  @Override
  public boolean atNextOperation() {
    return OpStart.isNext(lexer, names, defaultDialect);
  }

  @Override
  public boolean atOperand() {
    return lexer.at('%') && !atNextOperation();
  }

  @Override
  public OperandRef operand() {
    if (!lexer.at('%')) {
      throw lexer.wrongToken("expected SSA operand");
    }
    int position = lexer.position();
    int end = lexer.sigilName();
    return new ValueName(position, end, atResultNumber(end) ? resultNumber() : 0);
  }

  /** After a space, only a digit tells a result's number from an attribute. */
  private boolean atResultNumber(int nameEnd) {
    return lexer.at('#')
        && !lexer.atLineStart()
        && (lexer.position() == nameEnd || Names.isDigit(lexer.byteAt(lexer.position() + 1)));
  }

  private int resultNumber() {
    int position = lexer.position();
    String digits = lexer.text(position + 1, lexer.sigilName());
    if (!Names.isDigit(digits.charAt(0)) || digits.length() > ValueScopes.MAX_DIGITS) {
      throw lexer.error(position, "invalid SSA value result number");
    }
    return Integer.parseInt(digits);
  }

  @Override
  public List<OperandRef> operandList() {
    if (!atOperand()) {
      return List.of();
    }
    List<OperandRef> operands = new ArrayList<>(4);
    do {
      operands.add(operand());
    } while (lexer.accept(','));
    return operands;
  }

  @Override
  public Value<?> resolve(OperandRef name, Type type) {
    return values.resolve((ValueName) name, type);
  }

  @Override
  public Argument argument(OperandRef name, Type type) {
    Location written = trailingLocation();
    return new Argument(name, type, written != null ? written : lexer.location(name.position()));
  }

  @Override
  public boolean atSuccessor() {
    return lexer.at('^') && !atNextOperation();
  }

  @Override
  public Block successor() {
    return blocks.use();
  }

  @Override
  public void checkAttributeName(OperationState state, String name, int position) {
    AttributeReader.checkName(this, position, state, name);
  }

  @Override
  public void attrDict(OperationState state) {
    if (lexer.at('{')) {
      AttributeReader.attributes(this, state);
    }
  }

  @Override
  public void attrDictWithKeyword(OperationState state) {
    if (lexer.accept("attributes")) {
      AttributeReader.attributes(this, state);
    }
  }

  @Override
  public void propDict(OperationState state) {
    if (lexer.at('<')) {
      AttributeReader.properties(this, state);
    }
  }

  /** As in MLIR, what an op's own parser has to say starts with the op's name. */
  @Override
  public DiagnosticException error(int position, String message) {
    return lexer.error(
        position,
        customOp == null || inValue() ? message : "custom op '" + customOp.name() + "' " + message);
  }
}
