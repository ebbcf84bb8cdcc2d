package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.SwitchCases;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the blocks of a function into its region, and into the regions of its constructs. */
final class BodyReader {
  private final ModuleReader module;
  private final List<Node> nodes;
  private final List<Construct> constructs;
  private final ValueScope wholeBody;

  BodyReader(ModuleReader module, FlowGraph graph) {
    this.module = module;
    nodes = graph.nodes;
    constructs = ConstructFinder.find(nodes);
    wholeBody = new ValueScope(module, new Block(), true);
  }

  void read(Region body) {
    nameTargets();
    nodes.forEach(node -> place(node, body));
    for (Construct construct : constructs) {
      Node continuing = construct.header.continuing;
      if (continuing != null) {
        construct.region.append(continuing.target);
      }
      construct.region.append(construct.merge.target);
    }
    nodes.forEach(this::readBlock);
    constructs.forEach(Construct::finish);
    wholeBody.moveToStartOf(body);
  }

  /** Names the blocks that flat constructs or extended instructions refer to. */
  private void nameTargets() {
    int count = 0;
    for (Node node : nodes) {
      if (node.merge != null && node.construct == null) {
        node.merge.name = "merge" + count;
        if (node.continuing != null) {
          node.continuing.name = "continue" + count;
        }
        count++;
      }
    }
    for (Node node : nodes) {
      if (node.name.isEmpty() && module.index.extendedOperands.get(node.label.from(0).id())) {
        node.name = "block" + count++;
      }
    }
  }

  /** Gives a node's blocks their arguments and their place. */
  private void place(Node node, Region function) {
    for (Phi phi : node.phis) {
      Type type = module.types.readData(phi.in.from(0));
      Location location = module.index.annotations.location(phi.id, phi.in);
      phi.in.defineLocal(phi.id, node.target.addArgument(type, location));
    }
    Region region = node.owner == null ? function : node.owner.region;
    Construct construct = node.construct;
    if (construct != null && node.isLoopHeader()) {
      construct.region.append(node.target);
      if (construct.replacesEntranceBranch()) {
        construct.host = Objects.requireNonNull(node.entrance).body;
      } else {
        region.append(construct.host);
      }
      return;
    }
    if (node.closes != null) {
      node.body = node.closes.host;
    } else {
      region.append(node.target);
    }
    if (construct != null) {
      construct.host = node.body;
    }
  }

  private void readBlock(Node node) {
    Construct construct = node.construct;
    if (construct != null && node.isLoopHeader()) {
      enterLoop(construct);
    }
    addLabel(node);
    ValueScope scope = wholeBody.within(node.body);
    for (Instruction in = node.label.next(); in.offset < node.end; in = in.next()) {
      if (!node.isFraming(in)) {
        module.instructions.read(in, scope);
      }
    }
    if (node.successors.isEmpty()) {
      module.instructions.read(node.terminator.from(0), scope);
    } else if (!entersLoopInPlace(node)) {
      endBlock(node, scope);
    }
  }

  private static boolean entersLoopInPlace(Node node) {
    Construct next = node.successors.get(0).construct;
    return next != null && next.header.entrance == node && next.replacesEntranceBranch();
  }

  private void enterLoop(Construct loop) {
    Node entrance = Objects.requireNonNull(loop.header.entrance);
    OperationState branch =
        new OperationState(SpirvMembers.branchDefinition(), entrance.terminator.location());
    branch.addSuccessor(loop.header.target);
    phiValues(entrance, loop.header, wholeBody.within(loop.host)).forEach(branch::addOperand);
    loop.entry.append(branch.create());
    loop.markPlace();
  }

  private void addLabel(Node node) {
    boolean named = !node.name.isEmpty();
    boolean decorated =
        node.phis.stream().anyMatch(phi -> module.index.annotations.isDecorated(phi.id));
    if (!named && !decorated) {
      return;
    }
    OperationState label =
        new OperationState(SpirvMembers.labelDefinition(), node.label.location());
    if (named) {
      label.set(SpirvMembers.labelLabel(), node.name);
    }
    if (decorated) {
      label.set(
          SpirvMembers.labelArgumentDecorations(),
          node.phis.stream()
              .map(phi -> DictionaryAttribute.of(module.decorations.ofValue(phi.id)))
              .toList());
    }
    node.target.append(label.create());
  }

  private void endBlock(Node node, ValueScope scope) {
    OperationState branch = readBranch(node, scope);
    Construct construct = node.construct;
    if (construct != null) {
      readHints(node, construct.state);
    } else if (node.merge != null) {
      scope.add(flatMerge(node, node.merge));
    }
    if (construct != null && !node.isLoopHeader()) {
      construct.entry.append(branch.create());
      construct.markPlace();
    } else {
      scope.add(branch);
    }
  }

  private static OperationState flatMerge(Node node, Node merge) {
    OperationState state =
        new OperationState(
            node.isLoopHeader()
                ? SpirvMembers.loopMergeDefinition()
                : SpirvMembers.selectionMergeDefinition(),
            Objects.requireNonNull(node.header).location());
    state.setAttribute(SpirvMembers.loopMergeMergeLabel().name(), StringAttribute.of(merge.name));
    if (node.continuing != null) {
      state.set(SpirvMembers.loopMergeContinueLabel(), node.continuing.name);
    }
    readHints(node, state);
    return state;
  }

  private static void readHints(Node node, OperationState state) {
    Instruction in = Objects.requireNonNull(node.header);
    if (node.isLoopHeader()) {
      setByName(
          state, SpirvMembers.mlirLoopLoopControl(), in.value(SpirvAttributes.loopControlKind()));
      if (in.hasMore()) {
        setByName(state, SpirvMembers.mlirLoopLoopParameters(), in.remainingWords());
      }
    } else {
      setByName(
          state,
          SpirvMembers.mlirSelectionSelectionControl(),
          in.value(SpirvAttributes.selectionControlKind()));
      in.finish();
    }
  }

  /** Sets a member that the flat and the structured op inherit from one family. */
  private static <J> void setByName(OperationState state, AttributeMember<J> member, J value) {
    state.setAttribute(member.name(), member.kind().wrap(value));
  }

  private OperationState readBranch(Node node, ValueScope scope) {
    Instruction in = node.terminator.from(0);
    if (in.is(CoreOpcode.SWITCH)) {
      return readSwitch(node, in, scope);
    }
    if (in.is(CoreOpcode.BRANCH)) {
      OperationState state = new OperationState(SpirvMembers.branchDefinition(), in.location());
      state.addOperands(SpirvMembers.branchArguments(), arguments(node, 0, scope));
      state.addSuccessor(target(node, 0));
      return state;
    }
    OperationState state =
        new OperationState(SpirvMembers.branchConditionalDefinition(), in.location());
    state.addOperand(SpirvMembers.branchConditionalCondition(), scope.value(in.id(), in));
    state.addOperands(SpirvMembers.branchConditionalTrueArguments(), arguments(node, 0, scope));
    state.addOperands(SpirvMembers.branchConditionalFalseArguments(), arguments(node, 1, scope));
    state.addSuccessor(target(node, 0));
    state.addSuccessor(target(node, 1));
    List<Integer> weights = in.from(3).remainingWords();
    if (!weights.isEmpty()) {
      state.set(SpirvMembers.branchConditionalBranchWeights(), weights);
    }
    return state;
  }

  private OperationState readSwitch(Node node, Instruction in, ValueScope scope) {
    int id = in.id();
    Value<?> selector = scope.value(id, in);
    if (!(selector.type() instanceof IntegerType type)
        || (type.width() > Integer.SIZE) != module.index.wideIntegers.get(id)) {
      throw in.error("the selector must be an integer, but is '" + selector.type() + "'");
    }
    OperationState state = new OperationState(SpirvMembers.switchDefinition(), in.location());
    SwitchCases cases = new SwitchCases(state, selector);
    in.id();
    cases.setDefault(target(node, 0), arguments(node, 0, scope));
    for (int i = 1; in.hasMore(); i++) {
      cases.add(in.bits(type.width()), target(node, i), arguments(node, i, scope));
      in.id();
    }
    cases.finish();
    return state;
  }

  /** Returns the loop that an edge enters from outside, if that loop is a region. */
  private static @Nullable Construct enteredLoop(Node from, Node to) {
    return to.isLoopHeader() && to.entrance == from ? to.construct : null;
  }

  private static Block target(Node from, int successor) {
    Node to = from.successors.get(successor);
    Construct loop = enteredLoop(from, to);
    return loop == null ? to.target : loop.host;
  }

  private List<Value<?>> arguments(Node from, int successor, ValueScope scope) {
    Node to = from.successors.get(successor);
    if (enteredLoop(from, to) != null) {
      return List.of();
    }
    // Two edges to one block must carry the very same values.
    if (to.argumentsFrom != from) {
      to.argumentsFrom = from;
      to.arguments = phiValues(from, to, scope);
    }
    return to.arguments;
  }

  private List<Value<?>> phiValues(Node from, Node to, ValueScope scope) {
    List<Value<?>> values = new ArrayList<>(to.phis.size());
    for (Phi phi : to.phis) {
      int id = phi.valueFrom(from);
      // Only a block that never runs may hand on a value that is defined after it.
      boolean defined = module.binary.meanings[id] != null || module.binary.definitions[id] != 0;
      values.add(
          defined || isReachable(from)
              ? scope.value(id, phi.in)
              : scope.undefined(to.target.argument(values.size()).type(), phi.in));
    }
    return values;
  }

  /** A block that can run stands after one that branches to it. */
  private static boolean isReachable(Node node) {
    Node first = node;
    while (first.entrance != null) {
      first = first.entrance;
    }
    return first.index == 0;
  }
}
