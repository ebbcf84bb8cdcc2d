package dev.opdef.processor.model;

import dev.opdef.ir.definition.WorkedExample;
import java.util.Optional;

/**
 * One {@code @Example}.
 *
 * @param numbers what it is given and gives, if it is worked
 * @param options those of a pass, if any
 * @param becomes what a pass leaves, if that is stated
 */
public record ExampleModel(
    String text, String caption, Optional<WorkedExample> numbers, String options, String becomes) {}
