package dev.opdef.core.internal.example;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.builtin.BuiltinOps;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;

/** Moves the ops of a fragment into a block, and gives its free values a definition there. */
final class Graft {
  private Graft() {}

  /** Makes a fragment a module of its own. */
  static ModuleOp inPlace(ModuleOp fragment) {
    Block body = fragment.body();
    List.copyOf(body.arguments()).forEach(free -> conjure(free, body));
    while (!body.arguments().isEmpty()) {
      body.eraseArgument(0);
    }
    return fragment;
  }

  /** Puts a fragment at the start of {@code block}; or in place of its end, if it ends a block. */
  static void into(Block block, ModuleOp fragment) {
    Operation host = block.parentOp().orElseThrow();
    List<Operation> ops = fragment.body().operations();
    Optional<Operation> end = fragment.body().lastOp().filter(op -> op.has(Terminator.class));
    if (end.isPresent()) {
      block
          .lastOp()
          .filter(op -> op.has(Terminator.class) && op.resultCount() == 0)
          .ifPresent(Operation::erase);
    }
    Builder place = end.isPresent() ? Builder.atEndOf(block) : Builder.atStartOf(block);
    for (Operation op : ops) {
      if (op.has(Symbol.class) && host instanceof FunctionLikeOp) {
        op.moveBefore(host);
      } else {
        place.insert(op);
      }
    }
    if (end.isPresent() && host instanceof FunctionLikeOp function) {
      retype(
          function,
          function.argumentTypes(),
          end.get().operands().stream().map(Value::type).toList());
    }
    fragment.body().arguments().forEach(free -> supply(free, block));
  }

  /** Defines a value as an argument of the function around {@code block}, if there is one. */
  private static void supply(Value<?> free, Block block) {
    Operation scope = block.parentOp().orElseThrow();
    while (!scope.has(IsolatedFromAbove.class) && scope.parentOp().isPresent()) {
      scope = scope.parentOp().orElseThrow();
    }
    if (scope instanceof FunctionLikeOp function) {
      Block entry = function.body().entry();
      free.replaceAllUsesWith(entry.addArgument(free.type(), free.location()));
      retype(function, entry.argumentTypes(), function.functionType().results());
    } else {
      conjure(free, block);
    }
  }

  private static void conjure(Value<?> free, Block block) {
    BuiltinOps builtin = new BuiltinOps(Builder.atStartOf(block).at(free.location()));
    free.replaceAllUsesWith(builtin.unrealizedConversionCast(List.of(free.type())).result(0));
  }

  private static void retype(
      FunctionLikeOp function, List<Type> inputs, List<? extends Type> results) {
    function.setAttribute("function_type", TypeAttribute.of(FunctionType.of(inputs, results)));
    function.removeAttribute("arg_attrs");
    function.removeAttribute("res_attrs");
  }
}
