package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.processor.format.CustomDirectives;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatSource;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.model.WrittenModel;
import dev.opdef.processor.report.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the static methods of custom directives, and checks that generated calls will compile. */
final class CustomMethods implements CustomDirectives {
  private final Mirrors mirrors;
  private final FormatSource source;
  private final List<TypeElement> owners;
  private final ClassName subject;
  private final boolean ofOp;

  CustomMethods(
      Mirrors mirrors,
      FormatSource source,
      List<TypeElement> owners,
      ClassName subject,
      boolean ofOp) {
    this.mirrors = mirrors;
    this.source = source;
    this.owners = owners;
    this.subject = subject;
    this.ofOp = ofOp;
  }

  @Override
  public Optional<Directive> find(
      int offset, String name, List<FormatElement> arguments, boolean guard) {
    List<TypeName> parsed = new ArrayList<>(List.of(ofOp ? Ir.OP_PARSER : Ir.PARSER));
    List<TypeName> printed = new ArrayList<>(List.of(ofOp ? Ir.OP_PRINTER : Ir.PRINTER));
    for (FormatElement argument : arguments) {
      parsed.add(parserArgument(argument));
      printed.add(printerArgument(argument));
    }
    for (TypeElement owner : owners) {
      Optional<ExecutableElement> print = method(owner, "print" + name, printed, false);
      if (print.isPresent() && method(owner, "parse" + name, parsed, guard).isPresent()) {
        boolean lossless =
            Applied.find(print.get(), Lossless.class)
                .or(() -> Applied.find(owner, Lossless.class))
                .isPresent();
        Optional<WrittenModel> written =
            Applied.find(print.get(), Written.class)
                .map(found -> new WrittenReader(mirrors, found).ofArguments(arguments));
        return Optional.of(
            new Directive(mirrors.publicName(owner, source.place()), lossless, written));
      }
    }
    source.report(
        mirrors.reporter(),
        Mistake.FORMAT_CUSTOM,
        offset,
        String.format(
            "custom<%s> needs these two methods, in the declaration, a supertype or a class named in 'custom':"
                + "\n    public static %s parse%s(%s)\n    public static void print%s(%s)",
            name, guard ? "boolean" : "void", name, shown(parsed), name, shown(printed)));
    return Optional.empty();
  }

  private static String shown(List<TypeName> types) {
    return types.stream().map(Mirrors::shown).collect(Collectors.joining(", "));
  }

  private Optional<ExecutableElement> method(
      TypeElement owner, String name, List<TypeName> arguments, boolean returnsBoolean) {
    return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals(name))
        .filter(
            method -> method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC)))
        .filter(method -> !returnsBoolean || method.getReturnType().getKind() == TypeKind.BOOLEAN)
        .filter(method -> method.getThrownTypes().isEmpty() && accepts(method, arguments))
        .findFirst();
  }

  private boolean accepts(ExecutableElement method, List<TypeName> arguments) {
    if (method.getParameters().size() != arguments.size()) {
      return false;
    }
    for (int i = 0; i < arguments.size(); i++) {
      TypeMirror parameter = Mirrors.resolved(method.getParameters().get(i).asType(), method);
      boolean generic = !method.getTypeParameters().isEmpty();
      if (!mirrors.isAssignable(
          arguments.get(i), generic ? mirrors.types().erasure(parameter) : parameter)) {
        return false;
      }
    }
    return true;
  }

  private TypeName parserArgument(FormatElement argument) {
    if (argument instanceof FormatElement.Ref ref) {
      return isOperands(ref.target())
          ? Ir.generic(List.class, itemOf(ref.target(), Ir.OPERAND_REF))
          : refArgument(ref.target());
    } else if (argument instanceof FormatElement.Text) {
      return ClassName.get(String.class);
    } else if (argument instanceof FormatElement.TypeOf) {
      return Ir.generic(Consumer.class, itemOf(argument, Ir.TYPE));
    } else if (isOperands(argument)) {
      return Ir.generic(Consumer.class, itemOf(argument, Ir.OPERAND_REF));
    } else if (!(argument instanceof FormatElement.Variable variable)) {
      return Ir.OPERATION_STATE;
    } else if (variable.member() instanceof RegionModel region) {
      return region.variadic() ? Ir.generic(Supplier.class, Ir.REGION) : Ir.REGION;
    } else if (variable.member() instanceof AttributeModel attribute) {
      return Ir.generic(Consumer.class, attribute.valueType());
    } else {
      return Ir.generic(
          Consumer.class,
          variable.member() instanceof ParameterModel parameter ? parameter.valueType() : Ir.BLOCK);
    }
  }

  /** Operands in groups, and their types, pass a group at a time. */
  private static TypeName itemOf(FormatElement argument, TypeName one) {
    return argument.isInGroups() ? Ir.generic(List.class, one) : one;
  }

  private TypeName refArgument(FormatElement target) {
    boolean dictionary =
        target instanceof FormatElement.AttrDict || target instanceof FormatElement.PropDict;
    return dictionary ? Ir.OPERATION_STATE : printerArgument(target);
  }

  private static boolean isOperands(FormatElement element) {
    return element instanceof FormatElement.Every
        || (element instanceof FormatElement.Variable variable
            && variable.member() instanceof ValueModel);
  }

  private TypeName printerArgument(FormatElement argument) {
    if (argument instanceof FormatElement.Ref ref) {
      return printerArgument(ref.target());
    } else if (argument instanceof FormatElement.Text) {
      return ClassName.get(String.class);
    } else if (argument instanceof FormatElement.TypeOf type) {
      return type.single().isPresent() ? Ir.TYPE : Ir.generic(List.class, itemOf(type, Ir.TYPE));
    } else if (argument instanceof FormatElement.Variable variable) {
      return variable.member().accessor().returnType();
    }
    return argument instanceof FormatElement.Every ? Ir.generic(List.class, Ir.ANY_VALUE) : subject;
  }
}
