package dev.opdef.tosa.internal.lower;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.Functions;
import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.FuncSetters;
import dev.opdef.core.pass.Canonicalize;
import dev.opdef.core.pass.Cse;
import dev.opdef.core.pass.SymbolDce;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.pass.NamedPipeline;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import dev.opdef.ir.pass.Transform;
import dev.opdef.tosa.internal.pass.InferShapesPass;
import dev.opdef.tosa.internal.pass.ReduceTransposesPass;
import dev.opdef.tosa.internal.resize.SetInputShapesPass;
import dev.opdef.tosa.internal.retype.NarrowF64Pass;
import dev.opdef.tosa.internal.retype.NarrowI64Pass;
import dev.opdef.tosa.internal.retype.SignlessPass;
import dev.opdef.tosa.internal.retype.StripQuantTypesPass;
import dev.opdef.tosa.internal.retype.WidenIntegersPass;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Takes a model all the way to a {@code spirv.module} that can be written as a binary: it inlines,
 * settles shapes and element types, simplifies, lowers, binds and declares what the graph needs.
 *
 * @param loader what finds the dialects and passes
 * @param entry the one function to convert; by default each public one becomes a graph
 * @param args new shapes for inputs, as in {@code --tosa-set-input-shapes}
 * @param batch the first size of each other input
 * @param aggressiveRewrite narrow 64-bit ops and constants even if their values may change
 * @param customOpDomainToOpcode as in {@code --tosa-to-spirv-tosa}
 * @param markGraphConstants keep large constants out of the graph
 * @param graphConstantsDir do that, and write them to this folder
 */
@PassDef(name = "tosa-to-spirv-pipeline")
public record TosaToSpirvPipeline(
    ClassLoader loader,
    Optional<String> entry,
    List<String> args,
    Optional<Long> batch,
    boolean aggressiveRewrite,
    List<String> customOpDomainToOpcode,
    boolean markGraphConstants,
    Optional<String> graphConstantsDir)
    implements NamedPipeline {
  /** Copies the lists. */
  public TosaToSpirvPipeline {
    args = List.copyOf(args);
    customOpDomainToOpcode = List.copyOf(customOpDomainToOpcode);
  }

  @Override
  public Pipeline pipeline() {
    Passes passes = Passes.of(loader);
    Pipeline pipeline =
        entry
            .map(name -> Pipeline.of(new OnlyPublic(name)))
            .orElse(Pipeline.EMPTY)
            .then(passes.named("inline"), "default-pipeline=")
            .then(new SymbolDce());
    if (!args.isEmpty() || batch.isPresent()) {
      pipeline = pipeline.then(new SetInputShapesPass(args, batch, entry));
    }
    // Unlike --tosa-layerwise-constant-fold, this leaves the weights and so their ids in order.
    Transform fold =
        new Canonicalize(loader, List.of(), List.of(), Canonicalize.Simplification.NORMAL);
    pipeline =
        pipeline.then(
            Pipeline.of(
                new InferShapesPass(/* convertFunctionBoundaries= */ true),
                new StripQuantTypesPass(),
                new SignlessPass(),
                // Constants are folded in their full width, and what is dead needs no narrowing.
                fold,
                new NarrowI64Pass(aggressiveRewrite, /* convertFunctionBoundaries= */ true),
                new NarrowF64Pass(aggressiveRewrite, /* convertFunctionBoundaries= */ true),
                new WidenIntegersPass(),
                new ReduceTransposesPass(),
                fold,
                new Cse()));
    if (markGraphConstants || graphConstantsDir.isPresent()) {
      pipeline = pipeline.then(new MarkGraphConstantsPass());
    }
    return pipeline
        .then(new TosaToSpirvPass(customOpDomainToOpcode, graphConstantsDir))
        .then(passes.named("spirv-lower-abi-attrs"), "")
        .then(passes.named("spirv-update-vce"), "");
  }

  /** Makes one function public and the others private, so that they go once they are inlined. */
  private record OnlyPublic(String name) implements Transform {
    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      FunctionLikeOp chosen = Functions.named(root, name);
      Diagnostics.of(chosen).require(!chosen.isDeclaration(), "needs a body to be the entry");
      root.walk(FuncOp.class, function -> FuncSetters.setFuncSymVisibility(function, "private"));
      chosen.removeAttribute("sym_visibility");
    }
  }
}
