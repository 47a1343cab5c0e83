"""The ground floor: rules, their random numbers, and the table that plays them. Nothing draws."""
