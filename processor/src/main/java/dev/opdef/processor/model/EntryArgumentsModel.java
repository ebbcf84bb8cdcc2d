package dev.opdef.processor.model;

/**
 * The method that gives the argument types of a region.
 *
 * @param method its name
 * @param takesIndex whether it is told which of a member's regions is meant
 */
public record EntryArgumentsModel(String method, boolean takesIndex) {}
