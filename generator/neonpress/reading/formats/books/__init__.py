"""Each make of workbook, as sheets of the texts that it shows."""
