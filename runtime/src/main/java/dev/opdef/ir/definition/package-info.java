/**
 * What a declaration says, at run time. Generated code makes these objects; a program that must
 * work on ops of any dialect, such as an exporter or a validator, reads them.
 *
 * <h2>Ops</h2>
 *
 * <p>Each op has one immutable {@link OpDefinition}, which {@code op.definition()} and {@code
 * context.op(name)} return. It holds the op's name, summary, examples and {@link Opcode}, and its
 * {@link Member}s in order:
 *
 * <ul>
 *   <li>a {@link ValueMember} stands for operands or results, as many as its {@link Arity} allows;
 *   <li>an {@link AttributeMember} for an attribute, with its kind, default and former names;
 *   <li>a {@link RegionMember} or {@link SuccessorMember} for regions or successors.
 * </ul>
 *
 * <p>A member holds no value. It finds its values in an op of its own definition:
 *
 * <pre>{@code
 * for (ValueMember operand : op.definition().operands()) {
 *   System.out.println(operand.name() + ": " + operand.types(op));
 * }
 * }</pre>
 *
 * <h2>Constraints</h2>
 *
 * <p>Operands, results and attributes are {@link TypedMember}s, each with a {@link
 * ValueConstraint}: the words that diagnostics use, and a {@link Condition}. A condition can be
 * run, or taken apart as a tree of records. Its leaves include a dialect's own predicates, which
 * can give a reason for a refusal by being an {@link ExplainedPredicate}.
 *
 * <h2>Traits</h2>
 *
 * <p>An {@link AppliedTrait} is one use of a trait, with the record that holds the annotation's
 * values. {@link OpDefinition#has} asks for the annotation, and {@link OpDefinition#rules} for the
 * records. A record takes part in verification by what it implements, in this order:
 *
 * <ol>
 *   <li>{@link StructureRule}, before the members are checked;
 *   <li>{@code Predicate<Operation>} and then {@link TraitRule}, after them;
 *   <li>{@link RegionRule}, after the ops in the regions.
 * </ol>
 *
 * <p>A record that is an {@link AttributeResolver} lets attributes be references to symbols.
 *
 * <h2>Types and attributes</h2>
 *
 * <p>A dialect's type, attribute or named enum has a {@link ParameterizedDefinition}, which lists
 * its {@link Parameter}s.
 */
@NullMarked
package dev.opdef.ir.definition;

import org.jspecify.annotations.NullMarked;
