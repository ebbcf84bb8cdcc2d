/**
 * Passes: checks and changes of IR, and the means to run them in order.
 *
 * <p>A pass is a {@link Transform}. As a record with {@link dev.opdef.dsl.PassDef}, it is also a
 * flag of {@code opdef opt}, whose options are the record's components.
 *
 * <pre>{@code
 * @PassDef(name = "drop-notes")
 * public record DropNotes(@Default("demo.note") String name) implements Transform {
 *   public void run(Operation root, Consumer<Diagnostic> report) {
 *     root.walk(op -> op.removeAttribute(name));
 *   }
 * }
 * }</pre>
 *
 * <p>A {@link Pipeline} puts passes in order, and a {@link NamedPipeline} gives that a flag. {@link
 * Passes} finds the installed ones by name, and reads a pipeline from text. A {@link PassManager}
 * runs it, and tells each {@link PassListener}, such as {@link IrDumps} and {@link PassTimes}.
 *
 * <pre>{@code
 * Pipeline pipeline = Pipeline.of(new Inline()).thenOnEach(FuncOp.class, Pipeline.of(new Cse()));
 * List<Diagnostic> found = PassManager.DEFAULT.run(pipeline, module);
 * }</pre>
 *
 * <p>A {@link Pass} can also be written by hand and offered as a service. It then reads its own
 * {@link PassOptions}, and may refuse them with a {@link PassOptionException}.
 */
@NullMarked
package dev.opdef.ir.pass;

import org.jspecify.annotations.NullMarked;
