package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.GivesWay;
import dev.opdef.dsl.internal.PropertyField;
import dev.opdef.dsl.trait.AttrSizedOperandSegments;
import dev.opdef.dsl.trait.AttrSizedResultSegments;
import dev.opdef.dsl.trait.SameVariadicOperandSize;
import dev.opdef.dsl.trait.SameVariadicResultSize;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One op, with all that it inherits.
 *
 * @param shortName its name without prefixes
 * @param members its members, in the order of a SPIR-V instruction's words
 * @param encoding its hand-written encoder and decoder
 * @param twinAttributes the attributes that it has in C++, if those are not the declared ones
 * @param meanings its {@code @Evaluate} methods, in the order in which they are tried
 * @param rewrites its rules and those of its families, for the reference
 * @param retiredForms its earlier forms, in the order in which they are applied
 * @param resultName the method that names its results
 * @param entryArguments for a region's name, the method that gives its argument types
 * @param group the page of the reference that it stands on
 * @param families the interfaces that it extends, the most general first
 */
public record OpModel(
    Declaration declaration,
    Namespace dialect,
    Optional<Namespace> instructionSet,
    String shortName,
    List<String> formerNames,
    OptionalInt opcode,
    List<MemberModel> members,
    List<TraitModel> traits,
    SyntaxModel syntax,
    Optional<ClassName> encoding,
    Optional<List<PropertyField>> twinAttributes,
    List<VerifierModel> verifiers,
    Optional<Inference> inference,
    List<MeaningModel> meanings,
    List<RewriteModel.Description> rewrites,
    List<RetiredModel> retiredForms,
    Optional<String> resultName,
    Map<String, EntryArgumentsModel> entryArguments,
    Optional<String> group,
    Notes notes,
    List<ClassName> families) {

  /** Returns the full name. */
  public String name() {
    return dialect.prefix()
        + "."
        + instructionSet.map(set -> set.prefix() + ".").orElse("")
        + shortName;
  }

  /** Returns the members of one sort. */
  public <M extends MemberModel> List<M> members(Class<M> sort) {
    return members.stream().filter(sort::isInstance).map(sort::cast).toList();
  }

  public List<ValueModel> operands() {
    return members(ValueModel.class).stream().filter(ValueModel::operand).toList();
  }

  public List<ValueModel> results() {
    return members(ValueModel.class).stream().filter(value -> !value.operand()).toList();
  }

  public List<AttributeModel> attributes() {
    return members(AttributeModel.class);
  }

  public List<RegionModel> regions() {
    return members(RegionModel.class);
  }

  public List<SuccessorModel> successors() {
    return members(SuccessorModel.class);
  }

  /** Returns the members that stand in a SPIR-V instruction's words after the result id. */
  public List<MemberModel> encodedMembers() {
    return members.stream().filter(OpModel::isEncoded).toList();
  }

  private static boolean isEncoded(MemberModel member) {
    if (member instanceof AttributeModel attribute) {
      return attribute.wire() != AttributeModel.Wire.NOT_ENCODED;
    }
    return member instanceof ValueModel value
        ? value.operand() && value.encoded()
        : member instanceof SuccessorModel successor && successor.encoded();
  }

  /** Returns the first use of a standard trait. */
  public Optional<TraitModel> trait(Class<? extends Annotation> annotation) {
    return traits.stream().filter(trait -> trait.is(annotation)).findFirst();
  }

  /** Returns whether the sizes of the operand members are stored in an attribute. */
  public boolean hasOperandSegments() {
    return trait(AttrSizedOperandSegments.class).isPresent()
        || (severalVary(operands()) && trait(SameVariadicOperandSize.class).isEmpty());
  }

  /** Returns whether the sizes of the result members are stored in an attribute. */
  public boolean hasResultSegments() {
    return trait(AttrSizedResultSegments.class).isPresent()
        || (severalVary(results()) && trait(SameVariadicResultSize.class).isEmpty());
  }

  private static boolean severalVary(List<ValueModel> values) {
    return values.stream().filter(value -> value.arity() != Arity.SINGLE).count() > 1;
  }

  /** Returns whether another op may have its name or its opcode. */
  public boolean givesWay() {
    return instructionSet.filter(Namespace::standard).isPresent()
        || Stream.of(declaration.element(), declaration.element().getEnclosingElement())
            .anyMatch(element -> element.getAnnotation(GivesWay.class) != null);
  }
}
