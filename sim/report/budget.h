// The budgets of one or of all nodes, as text, JSON and files.
#ifndef SRN_SIM_REPORT_BUDGET_H
#define SRN_SIM_REPORT_BUDGET_H

#include "budget/budget.h"

void budget_print(const node_budget *nodes, int count, const impairment_list *list);
void budget_print_json(const node_budget *nodes, int count);
bool budget_write(const node_budget *nodes, int count, srn_error *error);

#endif
