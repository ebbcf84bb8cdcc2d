package dev.opdef.processor;

import com.google.auto.service.AutoService;
import dev.opdef.processor.markdown.ReferenceEmitter;
import dev.opdef.processor.read.Mirrors;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates code and documentation from the declarations of ops, types, attributes and enums.
 *
 * <p>A dialect's builder and registry need all of its declarations at once. So while any of them
 * names a type that does not exist, all wait for the next round, in which another processor may
 * have written it.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("*")
@SupportedOptions({ReferenceEmitter.DOCS_OPTION, ReferenceEmitter.SOURCES_OPTION})
public final class OpdefProcessor extends AbstractProcessor {
  private final Set<String> sources = new HashSet<>();
  private final Set<String> pending = new TreeSet<>();
  private @Nullable Output output;

  /** For the compiler's service loader. */
  public OpdefProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    output = new Output(environment);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    environment.getRootElements().forEach(root -> sources.add(key(root)));
    ElementFilter.typesIn(environment.getRootElements()).forEach(this::addPending);
    Elements elements = processingEnv.getElementUtils();
    Reporter reporter = new Reporter(this::isInSource);
    Output out = Objects.requireNonNull(output);
    try {
      // Elements do not outlive their round, so what waits is kept by name.
      Round round =
          new Round(
              new Mirrors(elements, processingEnv.getTypeUtils(), reporter, this::isInSource),
              out.claimFiles(),
              pending.stream().map(elements::getTypeElement).filter(Objects::nonNull).toList());
      if (round.missesTypes() && !environment.processingOver()) {
        return false;
      }
      pending.clear();
      out.write(round.models(), reporter);
      if (environment.processingOver() && !environment.errorRaised() && reporter.count() == 0) {
        out.finish();
      }
    } catch (IOException | UncheckedIOException e) {
      printError(Mistake.CANNOT_WRITE, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      printError(Mistake.INTERNAL_ERROR, describeFault(e));
    }
    reporter.printTo(processingEnv.getMessager());
    return false;
  }

  private void addPending(TypeElement type) {
    if (type.getKind() == ElementKind.INTERFACE || !type.getAnnotationMirrors().isEmpty()) {
      pending.add(type.getQualifiedName().toString());
    }
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addPending);
  }

  private boolean isInSource(Element element) {
    Element top = element;
    while (!(top instanceof PackageElement)
        && !(top.getEnclosingElement() instanceof PackageElement)) {
      top = Objects.requireNonNull(top.getEnclosingElement());
    }
    return sources.contains(key(top));
  }

  private static String key(Element root) {
    return root.getKind() + " " + ((QualifiedNameable) root).getQualifiedName();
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
