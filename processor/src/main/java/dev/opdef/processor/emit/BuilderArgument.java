package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.ValueModel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * One member of an op as a parameter of its builder.
 *
 * @param name the parameter's name
 */
record BuilderArgument(MemberModel member, String name) {
  private static final TypeName BODY = Ir.generic(Consumer.class, Ir.BUILDER);

  /** Returns the name that a member's parameter would have if nothing clashed. */
  static String preferredName(MemberModel member) {
    String method = member.accessor().method();
    if (member instanceof ValueModel result && !result.operand()) {
      return result.arity() == Arity.VARIADIC
          ? method.replaceFirst("(?<=[^s])s$", "") + "Types"
          : method + "Type";
    }
    return method;
  }

  /** Returns the type of the parameter; {@code present} if giving it says that it is not absent. */
  TypeName type(boolean present) {
    if (member instanceof AttributeModel attribute) {
      TypeName value = attribute.valueType();
      return value.isBoxedPrimitive() ? value.unbox() : value;
    } else if (isGrouped()) {
      return anyListOf(anyListOf(oneOfMany()));
    } else if (isVariadic()) {
      TypeName one = oneOfMany();
      return member instanceof ValueModel ? anyListOf(one) : Ir.generic(List.class, one);
    }
    return isOptionalValue() && !present ? Ir.generic(Optional.class, oneOfMany()) : oneOfMany();
  }

  /**
   * Returns the type of one element, if the parameter is a collection that varargs can stand for.
   */
  Optional<TypeName> element() {
    if (member instanceof AttributeModel attribute) {
      return attribute.valueType() instanceof ParameterizedTypeName generic
              && (isRaw(generic, List.class) || isRaw(generic, Set.class))
              && generic.typeArguments().get(0) instanceof ClassName element
          ? Optional.of(isStreamable(element) ? element.unbox() : element)
          : Optional.empty();
    }
    return isVariadic() && !isGrouped() ? Optional.of(oneOfMany()) : Optional.empty();
  }

  /** Returns the collection that the varargs of {@link #element} stand for. */
  CodeBlock collected() {
    CodeBlock list =
        element().orElseThrow().isPrimitive()
            ? CodeBlock.of("$T.stream($N).boxed().toList()", Arrays.class, name)
            : CodeBlock.of("$T.of($N)", List.class, name);
    return type(true) instanceof ParameterizedTypeName generic && isRaw(generic, Set.class)
        ? CodeBlock.of("$T.copyOf($L)", Set.class, list)
        : list;
  }

  /** Returns the expression that puts the parameter into the operation state. */
  CodeBlock store(OpModel op, String state, boolean present) {
    CodeBlock constant = Expressions.reference(op, member);
    if (isGrouped()) {
      return CodeBlock.of("$N.addOperandGroups($L, $N)", state, constant, name);
    } else if (member instanceof ValueModel value) {
      String add = (value.operand() ? "addOperand" : "addResultType") + (isVariadic() ? "s" : "");
      return isOptionalValue() && !present
          ? CodeBlock.of("$N.$Ls($L, $N.stream().toList())", state, add, constant, name)
          : CodeBlock.of("$N.$L($L, $N)", state, add, constant, name);
    } else if (member instanceof RegionModel) {
      return CodeBlock.of(
          "$N.$L($L, $N)", state, isVariadic() ? "setBodies" : "setBody", constant, name);
    } else if (member instanceof SuccessorModel) {
      return isVariadic()
          ? CodeBlock.of("$N.forEach($N::addSuccessor)", name, state)
          : CodeBlock.of("$N.addSuccessor($N)", state, name);
    }
    return CodeBlock.of("$N.set($L, $N)", state, constant, name);
  }

  /** Returns what the member is and must satisfy, as Javadoc. */
  String doc() {
    String what = Javadoc.describe(member);
    if (member instanceof ValueModel value) {
      return what + " Type: " + Javadoc.escape(value.constraint().description()) + ".";
    } else if (member instanceof AttributeModel attribute) {
      return what
          + attribute
              .defaultValue()
              .map(value -> " The default is " + Javadoc.code(value.text()) + ".")
              .orElse("");
    }
    return member instanceof RegionModel ? what + " The lambda fills its entry block." : what;
  }

  private boolean isOptionalValue() {
    return member instanceof ValueModel value && value.arity() == Arity.OPTIONAL;
  }

  private static TypeName anyListOf(TypeName element) {
    return Ir.generic(List.class, WildcardTypeName.subtypeOf(element));
  }

  boolean isGrouped() {
    return member instanceof ValueModel value && value.isGrouped();
  }

  boolean isVariadic() {
    return (member instanceof ValueModel value && value.arity() == Arity.VARIADIC)
        || (member instanceof RegionModel region && region.variadic())
        || (member instanceof SuccessorModel successor && successor.variadic());
  }

  private TypeName oneOfMany() {
    if (!(member instanceof ValueModel value)) {
      return member instanceof RegionModel ? BODY : Ir.BLOCK;
    } else if (!value.operand()) {
      return value.typeClass();
    } else if (value.typeClass().equals(Ir.TYPE)) {
      return Ir.ANY_VALUE;
    }
    boolean leaf = value.declaredType() || !isAbstract(value.accessor().place().element());
    return ParameterizedTypeName.get(
        Ir.VALUE, leaf ? value.typeClass() : WildcardTypeName.subtypeOf(value.typeClass()));
  }

  /** Returns whether the class innermost in what an accessor returns may have subclasses. */
  private static boolean isAbstract(Element accessor) {
    if (!(accessor instanceof ExecutableElement method)) {
      return true;
    }
    TypeMirror inner = method.getReturnType();
    while (inner instanceof DeclaredType generic && !generic.getTypeArguments().isEmpty()) {
      inner = generic.getTypeArguments().get(0);
    }
    return !(inner instanceof DeclaredType declared)
        || declared.asElement().getKind() == ElementKind.INTERFACE
        || declared.asElement().getModifiers().contains(Modifier.ABSTRACT);
  }

  private static boolean isRaw(ParameterizedTypeName generic, Class<?> raw) {
    return generic.rawType().equals(ClassName.get(raw));
  }

  private static boolean isStreamable(ClassName boxed) {
    return Stream.of(Integer.class, Long.class, Double.class)
        .map(ClassName::get)
        .anyMatch(boxed::equals);
  }
}
