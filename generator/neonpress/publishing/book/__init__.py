"""What the rules references and play aids share: headings, tables, figures and pages."""
