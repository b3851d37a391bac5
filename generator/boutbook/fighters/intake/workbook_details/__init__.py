"""What calamine doesn't report about a workbook: number formats, formulas and hidden rows."""
