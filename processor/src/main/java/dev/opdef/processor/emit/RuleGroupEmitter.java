package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.ir.rewrite.RuleExample;
import dev.opdef.ir.rewrite.Tolerance;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.RewriteModel;
import dev.opdef.processor.model.RuleGroup;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the class that lists the rules of an op, a family or a set, with a matcher for each. */
public final class RuleGroupEmitter {
  private static final ClassName MATCH = Ir.in("rewrite", "Match");
  private static final ClassName REWRITE_RULE = Ir.in("rewrite", "RewriteRule");

  private final RuleGroup group;
  private final NameAllocator names = new NameAllocator();

  private RuleGroupEmitter(RuleGroup group) {
    this.group = group;
    names.newName("INSTANCE");
  }

  /** Returns the class. */
  public static TypeSpec emit(RuleGroup group) {
    return new RuleGroupEmitter(group).type();
  }

  private TypeSpec type() {
    TypeSpec.Builder type = group.set().map(this::service).orElseGet(this::holder);
    List<CodeBlock> constants = new ArrayList<>();
    List<MethodSpec> matchers = new ArrayList<>();
    for (RewriteModel rule : group.rules()) {
      String constant = names.newName(Names.constant(rule.method()));
      MethodSpec matcher = matcher(rule);
      type.addField(
          Expressions.constant(
              Modifier.PRIVATE, REWRITE_RULE, constant, definition(rule, matcher)));
      constants.add(CodeBlock.of("$L", constant));
      matchers.add(matcher);
    }
    return type.addMethod(
            Methods.overriding("rules")
                .returns(Ir.generic(List.class, REWRITE_RULE))
                .addStatement(
                    "return $T.of($L)", List.class, Expressions.commas(constants.stream()))
                .build())
        .addMethods(matchers)
        .build();
  }

  /** An enum's constant can be reached in a package that its module does not export. */
  private TypeSpec.Builder holder() {
    return TypeSpec.enumBuilder(group.holder())
        .addModifiers(Modifier.PUBLIC)
        .addJavadoc("The rules of {@link $T}.\n", group.declarer())
        .addSuperinterface(Ir.in("rewrite", "RuleHolder"))
        .addEnumConstant("INSTANCE");
  }

  private TypeSpec.Builder service(RuleGroup.Named set) {
    return Methods.finalClass(group.holder(), "The rules of {@link $T}.", group.declarer())
        .addSuperinterface(Ir.RULE_SET)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addJavadoc("For the service loader.\n")
                .build())
        .addMethod(answer("name", String.class, CodeBlock.of("$S", set.name())))
        .addMethod(answer("summary", String.class, CodeBlock.of("$S", set.declaration().summary())))
        .addMethod(
            answer("isAppliedByDefault", boolean.class, CodeBlock.of("$L", set.byDefault())));
  }

  private static MethodSpec answer(String question, Class<?> type, CodeBlock value) {
    return Methods.overriding(question).returns(type).addStatement("return $L", value).build();
  }

  private CodeBlock definition(RewriteModel rule, MethodSpec matcher) {
    RewriteModel.Description description = rule.description();
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(
                "$T.$L($S, $T.class)",
                REWRITE_RULE,
                rule.holdsForHeirs() ? "forFamily" : "forOp",
                description.name(),
                rule.root())
            .add(".summary($S)", DocScanner.summary(description.doc()));
    for (RuleExample example : description.examples()) {
      code.add(".example($L)", Expressions.strings(List.of(example.before(), example.after())));
    }
    Tolerance tolerance = description.tolerance();
    if (!tolerance.equals(Tolerance.EXACT)) {
      code.add(
          ".within(new $T(/* ulps= */ $L, /* signOfZero= */ $L, /* nonFinite= */ $L))",
          Ir.in("rewrite", "Tolerance"),
          tolerance.ulps(),
          tolerance.signOfZero(),
          tolerance.nonFinite());
    }
    return code.add(".build($T::$N)", group.holder(), matcher).build();
  }

  private MethodSpec matcher(RewriteModel rule) {
    MatcherEmitter pattern = new MatcherEmitter(rule.pattern());
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(names.newName("match" + Names.capitalized(rule.method())))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameter(rule.rootType(), "op")
            .addParameter(MATCH, "match")
            .addCode(pattern.tests())
            .addStatement("match.found()");
    CodeBlock call =
        CodeBlock.of(
            "$L.$L($L)",
            rule.isStatic() ? CodeBlock.of("$T", group.declarer()) : "op",
            rule.method(),
            pattern.arguments());
    switch (rule.answer()) {
      case REPLACES -> method.addStatement("match.replaceWith($L)", call);
      case MAY_REPLACE -> method.addStatement("$L.ifPresent(match::replaceWith)", call);
      case EDITS -> method.addStatement(call).addStatement("match.editedInPlace()");
    }
    return method.build();
  }
}
