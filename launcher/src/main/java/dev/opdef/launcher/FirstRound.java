package dev.opdef.launcher;

import dev.opdef.processor.OpdefProcessor;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Runs the processor, and stops javac after its first round. Each further one would enter all
 * sources again, and they take half as long as the processor itself.
 */
final class FirstRound extends AbstractProcessor {
  /** Has the processor write at once what it otherwise keeps for the last round. */
  static final String OPTION = "-Aopdef.oneRound";

  /** Is how javac is stopped. */
  static final class Over extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Processor processor = new OpdefProcessor();

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    processor.init(environment);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return processor.getSupportedAnnotationTypes();
  }

  @Override
  public Set<String> getSupportedOptions() {
    return processor.getSupportedOptions();
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return processor.getSupportedSourceVersion();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    processor.process(annotations, round);
    throw new Over();
  }
}
