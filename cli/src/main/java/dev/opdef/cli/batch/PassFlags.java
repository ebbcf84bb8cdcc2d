package dev.opdef.cli.batch;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.Context;
import dev.opdef.ir.pass.DeclaredPass;
import dev.opdef.ir.pass.Pass;
import dev.opdef.ir.pass.PassOptionException;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The options that say which passes run: a flag for each that is installed, and a pipeline. */
public final class PassFlags {
  private static final String PIPELINE = "pass-pipeline";

  private record Request(Pass pass, String options) {}

  private final Passes passes;
  private final List<Request> requests = new ArrayList<>();
  private final Supplier<List<String>> pipelines;

  /** Declares a flag for each pass that the loader finds. */
  public PassFlags(Options options, ClassLoader loader) {
    passes = load(loader);
    pipelines =
        options.values(
            PIPELINE, "PIPELINE", "Run these passes: builtin.module(inline,func.func(cse)).");
    for (Pass pass : passes.all()) {
      if (options.has(pass.name())) {
        String className =
            pass instanceof DeclaredPass declared
                ? declared.recordName()
                : pass.getClass().getName();
        throw CommandException.failure(
            "the pass " + className + " asks for --" + pass.name() + ", which is taken");
      }
      options.each(
          pass.name(), "OPTIONS", help(pass), text -> requests.add(new Request(pass, text)));
    }
  }

  /** Returns the passes that a loader finds. */
  public static Passes load(ClassLoader loader) {
    try {
      return Passes.of(loader);
    } catch (IllegalStateException clash) {
      throw CommandException.failure(String.valueOf(clash.getMessage()));
    }
  }

  private static String help(Pass pass) {
    StringBuilder help = new StringBuilder(pass.summary());
    if (pass instanceof DeclaredPass declared) {
      for (DeclaredPass.Option option : declared.options()) {
        help.append("\n  ").append(option.name()).append('=').append(option.form());
        help.append(": ").append(option.description());
      }
    }
    return help.toString();
  }

  /** Returns the passes that are installed. */
  public Passes passes() {
    return passes;
  }

  /** Reads the options of the passes that were asked for. */
  public Pipeline pipeline(Context context) {
    List<String> texts = pipelines.get();
    if (texts.size() > 1 || (!texts.isEmpty() && !requests.isEmpty())) {
      throw CommandException.badCall(
          "--" + PIPELINE + " names all passes; give it once, and no flag of a pass beside it");
    }
    String flag = PIPELINE;
    try {
      Pipeline pipeline = texts.isEmpty() ? Pipeline.EMPTY : passes.parse(texts.get(0), context);
      for (Request request : requests) {
        flag = request.pass().name();
        pipeline = pipeline.then(request.pass(), request.options());
      }
      return pipeline;
    } catch (PassOptionException e) {
      throw CommandException.badCall("--" + flag + ": " + e.getMessage());
    }
  }
}
