package dev.opdef.ir.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Passes in an order, for a {@link PassManager} to run. It is immutable. {@link Passes#parse} reads
 * one from text.
 */
public final class Pipeline {
  /** The pipeline that does nothing. */
  public static final Pipeline EMPTY = new Pipeline(List.of());

  private final List<Step> steps;

  Pipeline(List<Step> steps) {
    this.steps = List.copyOf(steps);
  }

  /** Returns the pipeline that runs these one after the other. */
  public static Pipeline of(Transform... transforms) {
    Pipeline pipeline = EMPTY;
    for (Transform transform : transforms) {
      pipeline = pipeline.then(transform);
    }
    return pipeline;
  }

  /** Returns this pipeline with one more pass. */
  public Pipeline then(Transform transform) {
    Optional<DeclaredPass> declared = DeclaredPass.of(transform);
    if (declared.isPresent()) {
      return then(transform, declared.get());
    }
    return then(alone(transform, PassName.titleOf(transform.getClass())));
  }

  /**
   * Returns this pipeline with one more pass, whose options are in MLIR's notation.
   *
   * @throws PassOptionException if an option is unknown, or its value is not allowed
   */
  public Pipeline then(Pass pass, String options) {
    if (pass instanceof DeclaredPass declared) {
      return then(declared.transform(PassOptions.parse(options)), declared);
    }
    return then(new Step.Run(PassName.of(pass.name(), pass.getClass()), pass.configure(options)));
  }

  /** Returns this pipeline followed by another. */
  public Pipeline then(Pipeline next) {
    List<Step> all = new ArrayList<>(steps);
    all.addAll(next.steps);
    return new Pipeline(all);
  }

  /**
   * Returns this pipeline followed by a run of {@code inner} on each outermost op of a kind, such
   * as each function. Ops that are isolated from above are worked on in parallel.
   */
  public Pipeline thenOnEach(Class<?> kind, Pipeline inner) {
    return then(new Step.Each(kind, inner.steps));
  }

  Pipeline then(Transform transform, DeclaredPass declared) {
    Pipeline alone = alone(transform, declared.name());
    Optional<Class<?>> target = declared.target();
    return target.isPresent() ? thenOnEach(target.get(), alone) : then(alone);
  }

  Pipeline then(Step step) {
    return then(new Pipeline(List.of(step)));
  }

  private static Pipeline alone(Transform transform, String flag) {
    return transform instanceof NamedPipeline named
        ? named.pipeline()
        : EMPTY.then(new Step.Run(PassName.of(flag, transform.getClass()), transform.prepared()));
  }

  List<Step> steps() {
    return steps;
  }
}
