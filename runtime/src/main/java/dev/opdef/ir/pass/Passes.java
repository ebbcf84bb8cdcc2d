package dev.opdef.ir.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Context;
import dev.opdef.ir.diagnostic.Suggestions;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/**
 * The passes that are installed: those declared by {@link PassDef}, and the services of {@link
 * Pass}.
 */
public final class Passes {
  private final Map<String, Pass> byName = new TreeMap<>();

  private Passes(ClassLoader loader) {
    for (DeclaredPass pass : ServiceLoader.load(DeclaredPass.class, loader)) {
      pass.foundBy(loader);
      add(pass);
    }
    for (Pass pass : ServiceLoader.load(Pass.class, loader)) {
      add(pass);
    }
  }

  /**
   * Returns the passes on the class path or the module path.
   *
   * @throws IllegalStateException if two have one name, and neither gives way
   */
  public static Passes installed() {
    return new Passes(Thread.currentThread().getContextClassLoader());
  }

  /**
   * Returns the passes that a class loader finds.
   *
   * @throws IllegalStateException if two have one name, and neither gives way
   */
  public static Passes of(ClassLoader loader) {
    return new Passes(loader);
  }

  private void add(Pass pass) {
    Pass rival = byName.get(pass.name());
    if (rival == null || (isStandard(rival) && !isStandard(pass))) {
      byName.put(pass.name(), pass);
    } else if (rival.getClass() != pass.getClass() && isStandard(rival) == isStandard(pass)) {
      throw new IllegalStateException(
          String.format(
              "the pass %s asks for --%s, which is taken by %s",
              className(pass), pass.name(), className(rival)));
    }
  }

  private static boolean isStandard(Pass pass) {
    return pass instanceof DeclaredPass declared && declared.isStandard();
  }

  private static String className(Pass pass) {
    return pass instanceof DeclaredPass declared
        ? declared.recordName()
        : pass.getClass().getName();
  }

  /** Returns all passes, sorted by name. */
  public List<Pass> all() {
    return List.copyOf(byName.values());
  }

  /**
   * Returns the pass that has a name.
   *
   * @throws PassOptionException if there is none
   */
  public Pass named(String name) {
    Pass pass = byName.get(name);
    if (pass == null) {
      throw new PassOptionException(
          "no pass is named '" + name + "'" + Suggestions.didYouMean(name, byName.keySet()));
    }
    return pass;
  }

  /**
   * Reads a pipeline in MLIR's notation: {@code builtin.module(inline,func.func(cse,name{a=1}))}.
   *
   * @param context the dialects, against which the names of ops are checked
   * @throws PassOptionException if the text is malformed, or names what does not exist
   */
  public Pipeline parse(String text, Context context) {
    return new PipelineParser(text, this, context).whole();
  }
}
