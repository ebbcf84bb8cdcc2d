package chores;

import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.ReturnOp;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.NamedPipeline;
import dev.opdef.ir.pass.Pipeline;
import dev.opdef.ir.pass.Transform;
import dev.opdef.ir.type.IntegerType;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Passes, and no dialect. */
public interface Chores {
  enum Pace {
    FAST,
    VERY_SLOW
  }

  /**
   * Shows its options.
   *
   * @param size how much
   * @param dryRun whether to pretend
   * @param pace how quickly
   * @param words what to say
   * @param scale by what
   */
  @PassDef(name = "show")
  @Example(value = "module {}", options = "size=1")
  @Example("module {}")
  record Show(
      int size,
      boolean dryRun,
      @Default("VERY_SLOW") Pace pace,
      @Default("x,y") List<String> words,
      Optional<Double> scale)
      implements Transform {
    public Show {
      if (size < 0) {
        throw new IllegalArgumentException("a size is not negative");
      }
    }

    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      report.accept(Diagnostic.warning(root.location(), toString()));
    }
  }

  /**
   * Marks a function.
   *
   * @param refuse the names of those that it fails on
   */
  @PassDef(name = "mark", on = FuncOp.class)
  @Example(
      value = "func.func private @f()",
      becomes = "func.func private @f() attributes {chores.marked}")
  @Example(value = "func.func private @f()", becomes = "func.func private @f()")
  @Example(value = "func.func private @f()", options = "refuse=f")
  @Example("func.fun")
  record Mark(List<String> refuse) implements Transform {
    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      String name = ((FuncOp) root).symName();
      root.setAttribute("chores.marked", UnitAttribute.UNIT);
      report.accept(
          refuse.contains(name)
              ? Diagnostic.error(root.location(), name)
              : Diagnostic.warning(root.location(), name));
    }
  }

  /** Marks twice. */
  @PassDef(name = "chores")
  record All() implements NamedPipeline {
    @Override
    public Pipeline pipeline() {
      Show show = new Show(1, false, Pace.FAST, List.of(), Optional.empty());
      return Pipeline.of(new Mark(List.of()), show, new Mark(List.of()));
    }
  }

  /** Asks for a result that is not there. */
  @PassDef(name = "crash")
  record Crash() implements Transform {
    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      root.walk(ReturnOp.class, op -> op.result(0));
    }
  }

  /** Needs a class that is not there. */
  @PassDef(name = "unlinked")
  record Unlinked() implements Transform {
    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      throw new NoClassDefFoundError("chores/Missing");
    }
  }

  /** Leaves a function invalid. */
  @PassDef(name = "retype", on = FuncOp.class)
  @Example("func.func @f() { return }")
  record Retype() implements Transform {
    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      root.regions().get(0).entry().addArgument(IntegerType.I32);
    }
  }

  /** Has the name of a standard pass. */
  @PassDef(name = "strip-debuginfo")
  record Mine() implements Transform {
    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      report.accept(Diagnostic.warning(root.location(), "mine"));
    }
  }
}
