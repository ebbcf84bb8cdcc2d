package dev.opdef.fuzz;

import com.palantir.javapoet.ClassName;
import com.sun.source.util.JavacTask;
import dev.opdef.processor.check.FormatAmbiguity;
import dev.opdef.processor.check.FormatBindings;
import dev.opdef.processor.emit.UnitEmitter;
import dev.opdef.processor.format.CustomDirectives;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatReader;
import dev.opdef.processor.format.FormatSource;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Namespace;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.TypeRelations;
import dev.opdef.processor.model.Unit;
import dev.opdef.processor.read.CompiledFiles;
import dev.opdef.processor.read.DeclarationReader;
import dev.opdef.processor.read.Mirrors;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import dev.opdef.processor.source.GeneratedClass;
import dev.opdef.processor.source.SourceText;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Fuzzes the format parser, and with what it accepts the checks and the emitters. The first byte of
 * an input picks one of a few declarations, and the rest is its format.
 */
public final class FormatTarget {
  private static final String DECLARATIONS =
      """
      import dev.opdef.dsl.*;
      import dev.opdef.ir.Block;
      import dev.opdef.ir.Operation;
      import dev.opdef.ir.Region;
      import dev.opdef.ir.Value;
      import dev.opdef.ir.type.DialectType;
      import dev.opdef.ir.type.Type;
      import java.util.List;
      import java.util.Optional;

      @Dialect(name = "d")
      public interface D {
        /** A subject. */
        @Op(name = "plain")
        interface Plain extends Operation {
          @Operand Value<Type> a();
          @Attr int n();
          @Result Value<Type> r();
        }

        /** A subject. */
        @Op(name = "varying")
        interface Varying extends Operation {
          @Operand Optional<Value<Type>> a();
          @Operand List<Value<Type>> v();
          @Attr boolean u();
          @Attr Optional<String> s();
        }

        /** A subject. */
        @Op(name = "nested")
        @dev.opdef.dsl.trait.Terminator
        interface Nested extends Operation {
          @Successor Block to();
          @Successor List<Block> others();
          @Body Region body();
          @Body List<Region> more();
          @Result List<Value<Type>> r();
        }

        /** A subject. */
        @TypeDef(name = "type")
        @Format("`<` $n `,` $t (`,` $s^)? `[` $l `]` `>`")
        interface Some extends DialectType {
          @Param int n();
          @Param Type t();
          @Param Optional<String> s();
          @Param List<Type> l();
        }
      }
      """;

  private static List<OpModel> ops;
  private static ParameterizedModel type;
  private static Mirrors mirrors;
  private static SourceText texts;

  private FormatTarget() {}

  /** Gets hold of the environment, which javac gives only to a processor. */
  @SupportedAnnotationTypes("*")
  private static final class Idle extends AbstractProcessor {
    CompiledFiles files() {
      return new CompiledFiles(processingEnv);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return false;
    }
  }

  public static void fuzzerInitialize() throws IOException {
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create("string:///D.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public String getCharContent(boolean lenient) {
            return DECLARATIONS;
          }
        };
    JavacTask javac =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, null, null, List.of(source));
    Idle processor = new Idle();
    javac.setProcessors(List.of(processor));
    javac.analyze();
    Elements elements = javac.getElements();
    texts = new SourceText(elements);
    mirrors =
        new Mirrors(
            elements, javac.getTypes(), new Reporter(any -> true), any -> true, processor.files());
    DeclarationReader reader = new DeclarationReader(mirrors);
    ops =
        Stream.of("D.Plain", "D.Varying", "D.Nested")
            .map(name -> reader.op(elements.getTypeElement(name)).orElseThrow())
            .toList();
    type = reader.parameterized(elements.getTypeElement("D.Some")).orElseThrow();
  }

  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length == 0) {
      return;
    }
    String text = new String(input, 1, input.length - 1, StandardCharsets.UTF_8);
    FormatSource source =
        new FormatSource(text, Place.of(type.declaration().element()), false, false);
    int choice = input[0] & 3;
    if (choice < ops.size()) {
      check(source, ops.get(choice), new Reporter(any -> true));
    } else {
      check(source, type, new Reporter(any -> true));
    }
  }

  private static void check(FormatSource source, OpModel op, Reporter reporter) {
    Optional<List<FormatElement>> elements = parse(source, true, op.members(), reporter);
    if (elements.isEmpty()) {
      return;
    }
    SyntaxModel.Formatted format =
        FormatBindings.ofOp(source, elements.get(), op.members(), reporter)
            .withTypes(new TypeRelations(op.members(), op.traits()), op.inference());
    if (isSound(format, true, reporter)) {
      render(
          op.dialect(),
          List.of(
              new OpModel(
                  op.declaration(),
                  op.dialect(),
                  op.instructionSet(),
                  op.shortName(),
                  op.formerNames(),
                  op.opcode(),
                  op.members(),
                  op.traits(),
                  format,
                  op.encoding(),
                  op.twinAttributes(),
                  op.verifiers(),
                  op.inference(),
                  op.meanings(),
                  op.rewrites(),
                  op.retiredForms(),
                  op.resultName(),
                  op.entryArguments(),
                  op.group(),
                  op.notes(),
                  op.families())),
          List.of());
    }
  }

  private static void check(FormatSource source, ParameterizedModel model, Reporter reporter) {
    List<MemberModel> members = List.copyOf(model.parameters());
    Optional<List<FormatElement>> elements = parse(source, false, members, reporter);
    if (elements.isEmpty()) {
      return;
    }
    FormatBindings.ofParameters(source, elements.get(), members, Optional.empty(), reporter);
    SyntaxModel.Formatted format =
        new SyntaxModel.Formatted(source, elements.get(), List.of(), false);
    if (isSound(format, false, reporter)) {
      render(
          model.dialect(),
          List.of(),
          List.of(
              new ParameterizedModel(
                  model.declaration(),
                  model.dialect(),
                  true,
                  model.mnemonic(),
                  model.formerNames(),
                  model.alias(),
                  model.parameters(),
                  format,
                  model.compact(),
                  model.instruction(),
                  model.verifiers(),
                  model.traits(),
                  model.notes(),
                  model.families())));
    }
  }

  private static boolean isSound(SyntaxModel.Formatted format, boolean ofOp, Reporter reporter) {
    if (reporter.count() == 0) {
      FormatAmbiguity.check(format, "d.subject", ofOp, mirrors, reporter);
    }
    return reporter.count() == 0;
  }

  private static Optional<List<FormatElement>> parse(
      FormatSource source, boolean ofOp, List<MemberModel> members, Reporter reporter) {
    CustomDirectives anyDirective =
        (offset, name, arguments, guard) ->
            Optional.of(new CustomDirectives.Directive(ClassName.OBJECT, false, Optional.empty()));
    return new FormatReader(source, ofOp, members, anyDirective, reporter).parse();
  }

  /** JavaPoet finds unbalanced code only while it writes. */
  private static void render(Namespace dialect, List<OpModel> ops, List<ParameterizedModel> types) {
    Unit unit = new Unit(dialect, Optional.empty(), "", ops, types, List.of());
    for (GeneratedClass generated : UnitEmitter.emit(unit, name -> false)) {
      if (texts.of(generated).isEmpty()) {
        throw new AssertionError("nothing is generated");
      }
    }
  }
}
