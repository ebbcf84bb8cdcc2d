package dev.opdef.processor.model;

import dev.opdef.ir.definition.WorkedExample;
import java.util.Optional;

/**
 * One {@code @Example}.
 *
 * @param numbers what it is given and gives, if it is worked
 */
public record ExampleModel(String text, Optional<WorkedExample> numbers) {}
