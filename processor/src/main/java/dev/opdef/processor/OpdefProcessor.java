package dev.opdef.processor;

import com.google.auto.service.AutoService;
import dev.opdef.processor.check.ModuleServices;
import dev.opdef.processor.markdown.ReferenceEmitter;
import dev.opdef.processor.read.CompiledFiles;
import dev.opdef.processor.read.Mirrors;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates code and documentation from the declarations of ops, types, attributes and enums.
 *
 * <p>A dialect's builder and registry need all of its declarations at once, and the last round is
 * too late for a class that users import. So the processor keeps the rounds going until other
 * processors have stopped writing, and only then reads the declarations.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("*")
@SupportedOptions({
  OpdefProcessor.ALONE_OPTION,
  OpdefProcessor.CHECK_ONLY_OPTION,
  OpdefProcessor.ONE_ROUND_OPTION,
  ReferenceEmitter.DOCS_OPTION,
  ReferenceEmitter.SOURCES_OPTION
})
public final class OpdefProcessor extends AbstractProcessor {
  /** The option that says that no other processor needs to be waited for. */
  static final String ALONE_OPTION = "opdef.alone";

  /** The option that asks only for the mistakes in declarations, and for no code. */
  static final String CHECK_ONLY_OPTION = "opdef.checkOnly";

  /** The option of a caller that stops the compiler after the first round. */
  static final String ONE_ROUND_OPTION = "opdef.oneRound";

  /**
   * The first round without new sources has nothing to claim, so javac starts the processors that a
   * claim held back. The second shows that they wrote nothing.
   */
  private static final int QUIET_ROUNDS = 2;

  private record Session(Inputs inputs, CompiledFiles files, Output output) {}

  private @Nullable Session session;
  private int quietRounds;
  private boolean hasDeclarations;

  /** For the compiler's service loader. */
  public OpdefProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    CompiledFiles files = new CompiledFiles(environment);
    session =
        new Session(
            new Inputs(environment.getElementUtils()), files, new Output(environment, files));
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // RoundClaim takes nothing that another one wants.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    Session current = Objects.requireNonNull(session);
    Reporter reporter = new Reporter(current.inputs()::contains);
    try {
      if (!environment.processingOver()) {
        advance(current, environment.getRootElements(), reporter);
        if (processingEnv.getOptions().containsKey(ONE_ROUND_OPTION) && reporter.count() == 0) {
          current.output().finish();
        }
      } else if (!environment.errorRaised()) {
        ModuleServices modules =
            new ModuleServices(
                processingEnv.getElementUtils(), current.inputs()::contains, reporter);
        current.output().services().forEach(modules::check);
        current.output().finish();
      }
    } catch (IOException | UncheckedIOException e) {
      printError(Mistake.CANNOT_WRITE, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      printError(Mistake.INTERNAL_ERROR, describeFault(e));
    }
    reporter.printTo(processingEnv.getMessager());
    return hasDeclarations && current.files().isJavac() && RoundClaim.mayClaim(annotations);
  }

  private void advance(Session current, Set<? extends Element> roots, Reporter reporter)
      throws IOException {
    List<? extends Element> arrivals =
        roots.stream().filter(root -> !current.output().hasWritten(root)).toList();
    arrivals.forEach(current.inputs()::add);
    quietRounds = arrivals.isEmpty() ? quietRounds + 1 : 0;
    Optional<String> waiting = current.inputs().waitingPackage();
    if (waiting.isEmpty()) {
      return;
    }
    hasDeclarations = true;
    if (quietRounds < QUIET_ROUNDS && isWorthWaiting(current)) {
      current.output().askForAnotherRound(waiting.get());
      return;
    }
    Round round = read(current, reporter);
    current.inputs().markRead();
    if (processingEnv.getOptions().containsKey(CHECK_ONLY_OPTION)) {
      return;
    }
    current.output().write(round.conclude(), round::isInSource, reporter);
  }

  /**
   * When a generated class turns out to be one that a source imports, ecj starts over and forgets
   * the files of earlier rounds. So under ecj only a missing type is waited for.
   */
  private boolean isWorthWaiting(Session current) {
    return !processingEnv.getOptions().containsKey(ALONE_OPTION)
        && (current.files().isJavac()
            || read(current, new Reporter(current.inputs()::contains)).missesTypes());
  }

  private Round read(Session current, Reporter reporter) {
    Mirrors mirrors =
        new Mirrors(
            processingEnv.getElementUtils(),
            processingEnv.getTypeUtils(),
            reporter,
            current.inputs()::contains,
            current.files());
    return new Round(
        mirrors,
        current.output().claimFiles(),
        current.output().providers(),
        current.inputs().unread());
  }

  private void printError(Mistake mistake, String message) {
    processingEnv
        .getMessager()
        .printMessage(Diagnostic.Kind.ERROR, "[" + mistake.tag() + "] " + message);
  }

  static String describeFault(RuntimeException fault) {
    StringWriter trace = new StringWriter();
    fault.printStackTrace(new PrintWriter(trace));
    return "this is a fault in opdef, not in your code; please report it:\n" + trace;
  }
}
