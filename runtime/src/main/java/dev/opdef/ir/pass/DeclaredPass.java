package dev.opdef.ir.pass;

import dev.opdef.dsl.PassDef;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * What is generated for a {@link PassDef}, and the service by which it is found. That is not {@link
 * Pass} itself, so that a jar's own service file is left alone.
 *
 * @hidden
 */
public abstract class DeclaredPass implements Pass {
  /** An option, with the form of its value and its description. */
  public record Option(String name, String form, String description) {}

  /** MLIR text, the options to run on it with, and what is left; that is empty if not stated. */
  public record Example(String text, String options, String becomes) {}

  private static final ClassValue<Optional<DeclaredPass>> BY_RECORD =
      new ClassValue<>() {
        @Override
        protected Optional<DeclaredPass> computeValue(Class<?> type) {
          for (DeclaredPass pass : ServiceLoader.load(DeclaredPass.class, type.getClassLoader())) {
            if (pass.recordName.equals(type.getName())) {
              return Optional.of(pass);
            }
          }
          return Optional.empty();
        }
      };

  private final String name;
  private final String recordName;
  private final String summary;
  private ClassLoader loader = Thread.currentThread().getContextClassLoader();

  /** Takes the record by its binary name, so that it is loaded only when the pass is used. */
  protected DeclaredPass(String name, String recordName, String summary) {
    this.name = name;
    this.recordName = recordName;
    this.summary = summary;
  }

  /** Returns what has been generated for the class of a transform. */
  public static Optional<DeclaredPass> of(Transform transform) {
    return transform instanceof Record ? BY_RECORD.get(transform.getClass()) : Optional.empty();
  }

  /** Returns the loader through which the pass was found. */
  protected final ClassLoader loader() {
    return loader;
  }

  /** Is called before the pass is handed out. */
  final void foundBy(ClassLoader finder) {
    loader = finder;
  }

  /** Calls the record's constructor. */
  protected abstract Transform create(PassOptions options);

  /** Returns the options, in the order of the components. */
  public List<Option> options() {
    return List.of();
  }

  /** Returns the kind of op that the pass is run on, unless any will do. */
  public Optional<Class<?>> target() {
    return Optional.empty();
  }

  /** Returns whether the pass gives way to another of its name. */
  public boolean isStandard() {
    return false;
  }

  /** Returns the examples. */
  public List<Example> examples() {
    return List.of();
  }

  /** Returns the binary name of the record. */
  public final String recordName() {
    return recordName;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String summary() {
    return summary;
  }

  @Override
  public final Configured configure(PassOptions options) {
    Transform transform = transform(options);
    if (target().isEmpty()) {
      return transform.prepared();
    }
    Pipeline onEach = Pipeline.EMPTY.then(transform, this);
    return root -> PassManager.DEFAULT.run(onEach, root);
  }

  final Transform transform(PassOptions options) {
    // A misspelled option is a better message than the missing one that was meant.
    for (Option option : options()) {
      options.know(option.name());
    }
    options.refuseUnknown();
    try {
      return create(options);
    } catch (IllegalArgumentException refusal) {
      throw new PassOptionException(
          Objects.requireNonNullElse(refusal.getMessage(), "these options are not allowed"));
    }
  }
}
