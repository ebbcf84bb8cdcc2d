/**
 * The IR: ops in blocks in regions, and the values that join them. Everything here works for ops of
 * any dialect.
 *
 * <h2>Reading</h2>
 *
 * <p>A {@link Context} holds the dialects, and parses and verifies text as its {@link ParseOptions}
 * say. The {@link ModuleOp} at the top is an {@link Operation} like any other: it has operands,
 * results, attributes and {@link Region}s, which hold {@link Block}s of further ops. Each op also
 * implements the interface that declares it, so {@code instanceof} and {@link Operation#walk} reach
 * its typed accessors.
 *
 * <pre>{@code
 * Context context = Context.withInstalledDialects();
 * ModuleOp module = context.parse(Path.of("model.mlir"));
 * module.walk(FuncOp.class, function -> System.out.println(function.symName()));
 * }</pre>
 *
 * <p>A {@link Value} is an op's result or a block's argument, and knows each {@link Use} of it.
 * {@link Values} reads constants, and {@link Symbols} finds the op that an {@code @name} stands
 * for.
 *
 * <h2>Building</h2>
 *
 * <p>A {@link Builder} is a place for new ops. Each dialect has a generated class that wraps one,
 * with a method for each op. That method verifies the op, and throws if it is not valid.
 *
 * <pre>{@code
 * TosaOps tosa = new TosaOps(Builder.before(op));
 * Value<TensorType> sum = tosa.add(x, y).output();
 * }</pre>
 *
 * <p>Code that knows an op only by its definition fills in an {@link OperationState}, and hands it
 * to {@link Builder#create}.
 *
 * <h2>Changing</h2>
 *
 * <p>A dialect's generated setters, such as {@code TosaSetters}, change one member of an op. Ops
 * are moved, copied and erased by their own methods. What is still used cannot be erased, so
 * redirect its uses first:
 *
 * <pre>{@code
 * op.result(0).replaceAllUsesWith(sum);
 * op.erase();
 * }</pre>
 *
 * <p>{@link Operations} replaces, compares and walks ops; a {@link Block} splits, merges and knows
 * its predecessors; a {@link ValueMap} copies with other operands; {@link Dominance} says what runs
 * before what; and {@link SymbolUses} finds and renames the references to a symbol. A {@link Watch}
 * tells a {@link ChangeListener} of each change, however it is made.
 *
 * <p>A call that throws has changed nothing, and no call can put an op inside itself. What is
 * erased {@linkplain Operations#isErased is known as such}, and using it throws. A walk, a block's
 * iterator and a builder stay right while ops around them are moved or erased. One piece of IR
 * belongs to one thread at a time.
 *
 * <h2>Verifying and printing</h2>
 *
 * <p>Changes are not verified as they are made: {@link Operation#verify} returns what is wrong. An
 * op's {@code toString} is its MLIR text, and {@link PrintOptions} chooses the generic form or adds
 * locations.
 */
@NullMarked
package dev.opdef.ir;

import org.jspecify.annotations.NullMarked;
